import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playTrial, summarise } from '../../../src/bots/trials.ts';
import { gamesFor } from '../../../src/sim/prepare.ts';
import { defaultSetup } from '../../../src/sim/setup.ts';
import { BUILT_IN_PRESETS } from '../../../src/ui/lab/built-in-presets.ts';
import { adopt, presetLibrary } from '../../../src/ui/lab/library.ts';
import { readPreset, writePreset } from '../../../src/ui/lab/preset.ts';
import { Store } from '../../../src/ui/store.ts';
import { anyChange } from '../../replay/games.ts';

const FIXTURE = readFileSync('tests/fixtures/version-1.preset.json', 'utf8');
const altered = (changes) => JSON.stringify({ ...JSON.parse(FIXTURE), ...changes });

test.each([
  ['as it was written', FIXTURE],
  ['with CRLF, a BOM and blank lines', `\uFEFF\r\n${FIXTURE.replaceAll('\n', '\r\n')}\r\n`],
  [
    'with values as people type them',
    FIXTURE.replace('"3"', '3').replace('false', '"Off"').replace('inky.brain', 'Inky.Brain'),
  ],
  ['with a line break and a NUL in its name', altered({ name: 'Inky’s\r\nrevenge\0' })],
])('a preset of version 1 opens %s', (_how, text) => {
  expect(readPreset(text)).toEqual({
    name: 'Inky’s revenge',
    tuning: {
      'ghosts.mode': 'chase',
      'ghosts.count': '3',
      'ghosts.overflow': false,
      'inky.brain': 'pincer',
      'inky.speed': 1.15,
      'pinky.lookAhead': 8,
    },
  });
});

test('any tuning comes back from its file', () => {
  const anyTuning = fc.array(anyChange, { maxLength: 30 }).map((changes) => Object.assign({}, ...changes));
  fc.assert(
    fc.property(anyTuning, (tuning) => {
      expect(readPreset(writePreset({ name: '<b>"x"', tuning }))).toEqual({ name: '<b>"x"', tuning });
    }),
    { seed: 1 },
  );
});

test.each([
  ['cut short', FIXTURE.slice(0, 90), 'damaged or cut short'],
  ['empty', '', 'damaged or cut short'],
  ['broken by a comma', FIXTURE.replace('1.15', '1,15'), /damaged.*at position \d+/],
  ['of no version', altered({ version: '1' }), 'a fault in "version"'],
  ['other JSON', '{ "name": "ghostlight" }', 'not a Ghostlight preset'],
  ['null', 'null', 'not a Ghostlight preset'],
  ['newer', altered({ version: 2, tuning: 'in a new shape' }), 'from a newer Ghostlight'],
  ['oversized', FIXTURE + ' '.repeat(300_000), 'at most 256 kB'],
  ['without a name', altered({ name: ' ' }), '"name". It must have 1 to 40 characters'],
  ['without a tuning', altered({ tuning: undefined }), '"tuning". It is missing'],
  ['with a list for a tuning', altered({ tuning: [] }), 'object of tunables'],
  [
    'out of range',
    altered({ tuning: { 'inky.speed': 9 } }),
    'inky.speed must be a number from 0 to 3, not "9"',
  ],
  ['of an unknown tunable', altered({ tuning: { 'sue.speed': 1 } }), 'no tunable called "sue.speed"'],
  ['of unknown rules', altered({ game: { ...defaultSetup('arcade'), rules: 'chess' } }), '"game.rules"'],
])('a preset that is %s is refused with the cause', (_what, text, message) => {
  expect(() => readPreset(text)).toThrow(message);
});

test('a refusal stays short, however long the value at fault', () => {
  expect(() => readPreset(altered({ tuning: { ['x'.repeat(9000)]: 1 } }))).toThrow(/^.{1,250}$/);
});

test('an import never replaces a different preset of the same name, nor doubles the same one', () => {
  const items = {};
  const storage = Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  });
  const library = presetLibrary(new Store(() => storage, expect.unreachable));
  const name = 'x'.repeat(40);
  const names = [1.5, 2, 1.5, 2].map((speed) => adopt(library, { name, tuning: { 'inky.speed': speed } }));
  const second = `${'x'.repeat(38)} 2`;
  expect(names).toEqual([name, second, name, second]);
  expect(Object.fromEntries(library.entries())).toEqual({
    [name]: { 'inky.speed': 1.5 },
    [second]: { 'inky.speed': 2 },
  });
});

test('each built-in preset is valid, and costs the casual bot clearly more lives than the one before', () => {
  const deaths = BUILT_IN_PRESETS.map((preset) => {
    const { tuning } = readPreset(writePreset(preset));
    const gameWith = gamesFor({ ...defaultSetup('arcade'), boards: 1, tuning });
    return summarise(Array.from({ length: 150 }, (_, seed) => playTrial(gameWith(seed), 'casual'))).deaths;
  });
  for (const [index, before] of deaths.slice(0, -1).entries()) {
    expect(deaths[index + 1].low, BUILT_IN_PRESETS[index + 1].name).toBeGreaterThan(before.high);
  }
});
