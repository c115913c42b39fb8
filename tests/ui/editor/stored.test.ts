import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readDraft, readMaze } from '../../../src/maze/read.ts';
import { summaryOf } from '../../../src/maze/summary.ts';
import { mazeLibrary } from '../../../src/ui/editor/library.ts';
import { RecentDrawings } from '../../../src/ui/editor/recent.ts';
import { Store } from '../../../src/ui/store.ts';

/** Like the browser's storage, its keys are its own properties. */
function storeOf(items = {}) {
  const storage = Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  });
  return new Store(() => storage, expect.unreachable);
}

/** Calling what it returns loads, or reloads, one tab. */
function tabOn(browser) {
  const tab = storeOf();
  return () => new RecentDrawings(browser, tab);
}

let clock = 0;
vi.spyOn(Date, 'now').mockImplementation(() => ++clock);

test('the library and drawings that the first release stored still open', () => {
  const store = storeOf(JSON.parse(readFileSync('tests/fixtures/mazes/storage-1.json', 'utf8')));
  const [[name, text]] = mazeLibrary(store).entries();
  expect([name, readMaze(text).name]).toEqual(['Café / <b>1</b>', 'Café / <b>1</b>']);
  expect(summaryOf(readMaze(text)).counts).toEqual({
    width: 11,
    height: 7,
    dots: 20,
    energizers: 2,
    ghosts: 4,
  });
  expect(readDraft(tabOn(store)().current ?? '')).toMatchObject({ name: 'Half done', width: 6, height: 3 });
});

test('a fresh start keeps the work before it, but not a maze that was only looked at', () => {
  const load = tabOn(storeOf());
  const recent = load();
  recent.keep('blank', true);
  recent.keep('first stroke', false);
  recent.keep('second stroke', false);
  for (let look = 0; look < 30; look++) recent.keep(`generated ${look}`, true);
  expect(load()).toMatchObject({ current: 'generated 29', others: ['second stroke'] });
});

test('two tabs that go on from one drawing each keep their own', () => {
  const browser = storeOf();
  const [loadFirst, loadSecond] = [tabOn(browser), tabOn(browser)];
  const first = loadFirst();
  first.keep('shared', false);
  const second = loadSecond();
  expect(second.current).toBe('shared');
  second.keep('second', false);
  first.keep('first', false);
  expect(loadFirst()).toMatchObject({ current: 'first', others: ['second'] });
  expect(loadSecond()).toMatchObject({ current: 'second', others: ['first'] });
});

test('the newest twelve drawings are kept', () => {
  const recent = tabOn(storeOf())();
  for (let number = 1; number <= 20; number++) {
    recent.keep('blank', true);
    recent.keep(`${number}`, false);
  }
  expect([recent.current, ...recent.others].join(' ')).toBe('20 19 18 17 16 15 14 13 12 11 10 9');
});
