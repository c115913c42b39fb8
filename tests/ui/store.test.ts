import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Settings } from '../../src/ui/settings.ts';
import { Store } from '../../src/ui/store.ts';
import { refuse, tabOn } from './storage.ts';

const notesIn = ({ store }, version = 1) => store.collection('notes', version, v.string());

test('items come back in a later visit, whatever their names', () => {
  const items = {};
  const names = ['0/a', '<b>', '__proto__', 'a', 'é/ü'];
  for (const name of [...names, 'gone']) notesIn(tabOn(items)).set(name, `note ${name}`);
  notesIn(tabOn(items)).remove('gone');
  expect(notesIn(tabOn(items)).entries()).toEqual(names.map((name) => [name, `note ${name}`]));
});

test.each([
  ['not JSON', '{"version":1,"val'],
  ['of the wrong shape', '{"version":1,"value":7}'],
  ['without a version', '"text"'],
  ['from a newer version', '{"version":2,"value":"newer"}'],
])('an item that is %s is kept, never overwritten, and mentioned once', (_, text) => {
  const items = { 'ghostlight/notes/0/a': text };
  const tab = tabOn(items);
  expect(notesIn(tab).entries()).toEqual([]);
  notesIn(tab).set('a', 'mine');
  expect(notesIn(tabOn(items)).get('a')).toBe('mine');
  notesIn(tab).remove('a');
  expect(items).toEqual({ 'ghostlight/notes/0/a': text });
  expect(tab.said).toEqual([expect.stringMatching(/damaged or from a newer/)]);
});

test('a newer version opens what an older one saved', () => {
  const items = {};
  notesIn(tabOn(items)).set('a', 'old');
  expect(notesIn(tabOn(items), 2).get('a')).toBe('old');
});

test('with storage blocked or full, items last for the visit, and the player is told once', () => {
  const said = [];
  const blocked = { store: new Store(refuse, (text) => said.push(text)), said };
  for (const tab of [blocked, tabOn({}, { setItem: refuse })]) {
    expect([notesIn(tab).set('a', 'one'), notesIn(tab).set('a', 'two')]).toEqual([false, false]);
    expect(notesIn(tab).entries()).toEqual([['a', 'two']]);
    expect(tab.said).toEqual([expect.stringMatching(/cannot save/)]);
  }
});

test('two tabs keep each other’s settings, and what the address asks for is not saved', () => {
  const items = {};
  const first = new Settings(tabOn(items).store, { camera: 'shoulder' });
  const second = new Settings(tabOn(items).store, {});
  second.change({ music: 0.2 });
  first.change({ muted: true });
  expect(first.value.camera).toBe('shoulder');
  expect(new Settings(tabOn(items).store, {}).value).toMatchObject({
    music: 0.2,
    muted: true,
    camera: 'top',
  });
});
