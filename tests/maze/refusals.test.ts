import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MazeError } from '../../src/maze/error.ts';
import { REACHABLE, tileAt } from '../../src/maze/maze.ts';
import { readMaze } from '../../src/maze/read.ts';
import { grid, SAMPLES } from './samples.ts';

const hall = grid('#####', '#P..#', '#####');
const wide = (cells: number) => grid('#'.repeat(cells), '#P.#');
const tall = (cells: number) => grid('#P.#', ...Array(cells - 1).fill('####'));

test.each([
  ['nothing', ' \n\n', 1, 1, /empty/],
  ['a stray symbol', grid('#####', '#P?.#', '#####'), 2, 3, /"\?" is not a cell.*These notations work/],
  ['a stray symbol in the first row', grid('##Z##', '#P..#', '#####'), 1, 3, /"Z"/],
  ['a stray symbol below a title', `Title\r\n\r\n${grid('%%%%', '%P-%', '%%%%')}`, 4, 3, /"-".*Berkeley/],
  ['a tab', grid('XXXX', 'X\tX', 'XXXX'), 2, 2, /A tab/],
  ['UTF-16', Buffer.from(`\uFEFF${hall}`, 'utf16le').toString(), 1, 1, /not UTF-8/],
  ['a table of numbers', grid('1, 1, 1, 1', '1, 0, 0, 1', '1, 1, 1, 1'), 1, 1, /"1".*These notations work/],
  ['sprite rotations', grid('. . . . .', '0 0 0 0 3', '1 . . . 3', '1 2 2 2 2'), 1, 1, /not a maze/],
  [
    'paths on a field of dots',
    grid('. . . . .', '. + - + .', '. . . . .'),
    2,
    3,
    /"\+".*These notations work/,
  ],
  ['our symbols spaced out', grid('# # # #', '# P . #', '# # # #'), 1, 1, /followed by a space/],
  ['doubled line ends', SAMPLES.common.text.replaceAll('\n', '\r\r\n'), 2, 1, /Every other line/],
  ['two notations at once', grid('#####', '#P..%', '#####'), 2, 5, /"%"/],
  ['a dot past the width of a layout', grid('%%%%', '%P.%.', '%%%%'), 2, 5, /first row sets the width/],
  ['a sealed dot', `\n${grid('######', '#P.#.#', '######')}`, 3, 5, /cannot reach this dot/],
  ['a sealed energizer', grid('X X X X X X', 'X + + X p X', 'X X X X X X'), 2, 9, /this energizer/],
  ['no dots', grid('####', '#P #', '####'), 2, 2, /no dots/],
  ['two starts', grid('#####', '#P.P#', '#####'), 2, 4, /marked twice/],
  ['a door that shuts nothing in', grid('#####', '#P-.#', '#...#', '#####'), 2, 3, /door/],
  ['a start in a wall', `pacman-at: 0,0\n${hall}`, 2, 1, /must start in a corridor/],
  ['a tile outside the maze', `slow: 9,1\n${hall}`, 1, 7, /"slow" must be a list/],
  ['five ghosts', `ghosts: 5\n${hall}`, 1, 9, /0 to 4/],
  ['a later format', `format: ghostlight 2\n${hall}`, 1, 9, /later release/],
  ['257 columns', wide(257), 1, 257, /at most 256 by 256.*257 columns/],
  ['257 rows', tall(257), 257, 1, /at most 256 by 256.*257 rows/],
  ['more than 1 MB', hall.padEnd(2 ** 20 + 1), 1, 1, /at most 1 MB/],
])('%s is refused with its line, column and cause', (_, text, line, column, cause) => {
  expect(() => readMaze(text)).toThrow(new RegExp(`^Line ${line}, column ${column}: .*${cause.source}`));
});

test('a maze right at the limits is read', () => {
  expect(readMaze(wide(256)).width).toBe(256);
  expect(readMaze(tall(256)).height).toBe(256);
  expect(readMaze(hall.padEnd(2 ** 20)).width).toBe(5);
});

const symbol = fc.constantFrom(...'####%%XXx....  oPpGF-=+n|0142\n\n\n\t:');
const header = fc
  .tuple(
    fc.constantFrom('slow', 'no-up', 'pacman-at', 'fruit-at', 'ghosts-at', 'ghosts', 'margin', 'tunnels'),
    fc.stringMatching(/^(\d(-\d)?,\d( \d,\d)?|\d \d \d|\d|no)$/),
  )
  .map(([key, value]) => `${key}: ${value}\n`);
const damagedSample = fc
  .tuple(
    fc.constantFrom(...Object.values(SAMPLES).map(({ text }) => text)),
    fc.array(fc.tuple(fc.nat(180), fc.nat(1), symbol), { maxLength: 4 }),
    fc.array(header, { maxLength: 2 }),
  )
  .map(([text, edits, headers]) => {
    const edited = edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text);
    return headers.join('') + edited;
  });

test('any text gives a playable maze, or an error that points into the text', () => {
  const outcomes = { read: 0, refused: 0 };
  const anyText = fc.oneof(damagedSample, fc.string({ unit: symbol }), fc.string({ unit: 'binary' }));
  const property = fc.property(anyText, (text) => {
    try {
      const maze = readMaze(text);
      const mustReach = [...maze.pellets, tileAt(maze, maze.pacman), tileAt(maze, maze.fruit)];
      expect(mustReach.every((tile) => maze.traits[tile] & REACHABLE)).toBe(true);
      expect(maze.exits[tileAt(maze, maze.pacman)]).not.toBe(0);
      expect(maze.pellets.length).toBeGreaterThan(0);
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      expect(error.message).toMatch(/^Line [1-9]\d*, column [1-9]\d*: \S.*\.$/);
      expect(error.line).toBeLessThanOrEqual(text.split(/\r\n|\r|\n/).length);
      outcomes.refused++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(400);
}, 60_000);
