import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withCornerEnergizers, withHouse, withoutEnergizers, withSidePassage } from '../../src/maze/alter.ts';
import { BUILT_IN_MAZES, builtInMaze } from '../../src/maze/built-in.ts';
import type { Maze } from '../../src/maze/maze.ts';
import { readMaze } from '../../src/maze/read.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { anyMaze } from './arbitraries.ts';

const ALTERATIONS = [withHouse, withSidePassage, withoutEnergizers, withCornerEnergizers];

/** As JSON, which compares large arrays far faster than toEqual does. */
const inFull = (maze: Maze) => JSON.stringify(Object.entries(maze).sort(([a], [b]) => a.localeCompare(b)));

function expectToComeBack(maze: Maze) {
  const text = writeMaze(maze);
  expect(inFull(readMaze(text, 'Not its name')), text).toBe(inFull(maze));
}

test('any maze, altered in any way, reads back as it was written', () => {
  const property = fc.property(anyMaze, fc.subarray(ALTERATIONS), (maze, alterations) => {
    expectToComeBack(maze);
    expectToComeBack(alterations.reduce((altered, alter) => alter(altered) ?? altered, maze));
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
}, 60_000);

test.each(Object.keys(BUILT_IN_MAZES))('%s reads back as it was written, with every alteration', (name) => {
  expectToComeBack(builtInMaze(name));
  expectToComeBack(ALTERATIONS.reduce((maze, alter) => alter(maze) ?? maze, builtInMaze(name)));
});

test('a start on a dot is written in a header, and one on bare floor in the grid', () => {
  const text = ['format: ghostlight 1', 'name: Hall', 'fruit-at: 2,1', '', '######', '#P.oG#', '######', ''];
  expect(writeMaze(readMaze(text.join('\n')))).toBe(text.join('\n'));
});
