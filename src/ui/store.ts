import * as v from 'valibot';

/** Saved items of one kind. Each has a storage key of its own, so two tabs never erase each other's. */
export interface Collection<T> {
  get(id: string): T | undefined;
  /** False if it could not be saved, in which case it lasts until the page closes. */
  set(id: string, value: T): boolean;
  remove(id: string): void;
  entries(): [id: string, value: T][];
}

const CANNOT_SAVE =
  'Ghostlight cannot save: this browser’s storage is blocked or full. You can play, but changes last only until you close the page.';

/** What the player has saved, as `{ version, value }` under `ghostlight/KIND/SLOT/ID`. */
export class Store {
  readonly #storage: () => Storage;
  readonly #notify: (text: string) => void;
  readonly #unsaved = new Map<string, string>();
  readonly #said = new Set<string>();

  /** `storage` is a function, because even naming `localStorage` throws where it is blocked. */
  constructor(storage: () => Storage, notify: (text: string) => void) {
    this.#storage = storage;
    this.#notify = notify;
  }

  /** `schema` must also read what earlier versions wrote. */
  collection<T>(kind: string, version: number, schema: v.GenericSchema<unknown, T>): Collection<T> {
    const prefix = `ghostlight/${kind}/`;
    const Saved = v.pipe(
      v.string(),
      v.parseJson(),
      v.object({ version: v.pipe(v.number(), v.maxValue(version)), value: schema }),
    );

    // An item lives in the first slot that is free or readable. Whatever cannot be read stays where it is.
    const find = (id: string): { key: string; value?: T } => {
      for (let slot = 0; ; slot++) {
        const key = `${prefix}${slot}/${id}`;
        const text = this.#read(key);
        if (text === null) return { key };
        const saved = v.safeParse(Saved, text);
        if (saved.success) return { key, value: saved.output.value };
        this.#sayOnce(
          `Some saved ${kind} are damaged or from a newer Ghostlight. They are kept, but not used.`,
        );
      }
    };

    return {
      get: (id) => find(id).value,
      set: (id, value) => this.#write(find(id).key, JSON.stringify({ version, value })),
      remove: (id) => this.#remove(find(id).key),
      entries: () => {
        const keys = this.#keys().filter((key) => key.startsWith(prefix));
        const ids = new Set(keys.map((key) => key.slice(key.indexOf('/', prefix.length) + 1)));
        return [...ids].sort().flatMap((id): [string, T][] => {
          const { value } = find(id);
          return value === undefined ? [] : [[id, value]];
        });
      },
    };
  }

  #read(key: string): string | null {
    return this.#unsaved.get(key) ?? this.#attempt((storage) => storage.getItem(key), null);
  }

  #keys(): string[] {
    return [...this.#attempt((storage) => Object.keys(storage), []), ...this.#unsaved.keys()];
  }

  #write(key: string, text: string): boolean {
    this.#unsaved.set(key, text);
    return this.#attempt((storage) => {
      storage.setItem(key, text);
      return this.#unsaved.delete(key);
    }, false);
  }

  #remove(key: string): void {
    this.#unsaved.delete(key);
    this.#attempt((storage) => storage.removeItem(key), undefined);
  }

  #attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(this.#storage());
    } catch {
      this.#sayOnce(CANNOT_SAVE);
      return otherwise;
    }
  }

  #sayOnce(text: string): void {
    if (!this.#said.has(text)) this.#notify(text);
    this.#said.add(text);
  }
}
