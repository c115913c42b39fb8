import { Store } from '../../src/ui/store.ts';

/** A tab's store over `items`, which stands in for localStorage. `said` collects its notices. */
export function tabOn(items = {}, overrides = {}) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
    ...overrides,
  };
  const storage = new Proxy(items, { get: (_, name) => methods[name] });
  const said = [];
  return {
    store: new Store(
      () => storage,
      (text) => said.push(text),
    ),
    said,
  };
}

export function refuse() {
  throw new DOMException('Refused');
}
