import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEFT, UP } from '../../src/maze/direction.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { checksum, readReplay, writeReplay } from '../../src/replay/file.ts';
import { MAX_REPLAY_BYTES } from '../../src/replay/limits.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { anyScript, anySetup, fingerprint, played } from './games.ts';

const game = played(defaultSetup('arcade'), [
  [150, { type: 'steer', seat: 'pacman', dir: UP }],
  [100, { type: 'steer', seat: 'pacman', dir: LEFT }],
]).runTo(400);
const text = writeReplay(game);

/** A file that was changed on purpose, and so has a true checksum of its contents. */
function rewritten(source, change) {
  const file = JSON.parse(source);
  change(file.game, file);
  file.checksums.game = checksum(file.game);
  return JSON.stringify(file);
}

test('any game plays back exactly, also after it is saved a second time', () => {
  fc.assert(
    fc.property(anySetup, anyScript, (setup, script) => {
      const original = played(setup, script);
      const saved = writeReplay(original);
      const opened = readReplay(saved);
      expect(fingerprint(opened.state)).toBe(fingerprint(original.state));
      expect(fingerprint(readReplay(writeReplay(opened)).state)).toBe(fingerprint(original.state));
    }),
    { seed: 6, numRuns: 40 },
  );
});

test('a rewound game is saved whole, and stays where it was', () => {
  const timeline = readReplay(text);
  timeline.seek(100);
  expect(readReplay(writeReplay(timeline)).state.tick).toBe(400);
  expect(timeline.state.tick).toBe(100);
});

test('generated mazes come from the file, and later ones from the generator', () => {
  const setup = { ...defaultSetup('arcade'), maze: { name: 'generated' } };
  const saved = writeReplay(
    played(
      setup,
      [2, 3].map((level) => [10, { type: 'level', level }]),
    ),
  );
  const other = writeMaze(generateMaze(99));
  const { mazeFor } = readReplay(rewritten(saved, ({ mazes }) => Object.assign(mazes, { 2: other }))).game;
  expect(Object.keys(JSON.parse(saved).game.mazes)).toEqual(['1', '2', '3']);
  expect(writeMaze(mazeFor(2))).toBe(other);
  expect(mazeFor(4).cells).not.toEqual(mazeFor(1).cells);
});

test('a BOM, CRLF and indentation change nothing', () => {
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`;
  expect(fingerprint(readReplay(resaved).state)).toBe(fingerprint(game.state));
});

test('no digit can change unnoticed', () => {
  const digits = [...text.matchAll(/\d/g)].map(({ index }) => index);
  for (const at of digits.filter((_, count) => count % 7 === 0)) {
    const damaged = text.slice(0, at) + ((Number(text[at]) + 1) % 10) + text.slice(at + 1);
    expect(() => readReplay(damaged)).toThrow(/damaged|diverges|newer/);
  }
});

describe('a refusal names its cause', () => {
  test.each([
    ['nothing', '', /not a replay/],
    ['half a file', text.slice(0, text.length / 2), /cut short/],
    ['other JSON', 'null', /not a Ghostlight replay/],
    ['a newer version', rewritten(text, (_, file) => file.version++), /newer Ghostlight/],
    ['too many bytes', ' '.repeat(MAX_REPLAY_BYTES + 1), /at most 16 MB/],
    ['too many ticks', rewritten(text, (game) => Object.assign(game, { ticks: 1e12 })), /24 hours/],
    [
      'deep nesting',
      text.replace('"moves":', `"a":${'['.repeat(1e5)}${']'.repeat(1e5)},"moves":`),
      /damaged/,
    ],
    ['a lost move', rewritten(text, ({ moves }) => moves.shift()), /diverges/],
    ['moves out of order', rewritten(text, ({ moves }) => moves.reverse()), /out of order/],
    ['impossible rules', rewritten(text, ({ rules }) => Object.assign(rules, { lives: -1 })), /rules\.lives/],
    [
      'a bad tunable',
      rewritten(text, ({ tuning }) => Object.assign(tuning, { 'inky.speed': 99 })),
      /inky\.speed/,
    ],
    ['no maze', rewritten(text, (game) => Object.assign(game, { mazes: {} })), /no maze/],
  ])('%s', (_what, given, message) => {
    expect(() => readReplay(given)).toThrow(message);
  });
});

test('the order of keys changes nothing', () => {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(writeReplay(readReplay(JSON.stringify(JSON.parse(text), reversed, 2)))).toContain(
    JSON.stringify(JSON.parse(text).checksums),
  );
});
