import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_MAZES, builtInMaze } from '../../src/maze/built-in.ts';
import { readMaze } from '../../src/maze/read.ts';
import { summaryOf } from '../../src/maze/summary.ts';

const manual = readFileSync('docs/mazes.md', 'utf8');

test.each(Object.keys(BUILT_IN_MAZES))('the manual lists %s with its size', (name) => {
  const { width, height } = builtInMaze(name);
  expect(manual).toContain(`| \`${name}\` | ${width} × ${height} |`);
});

test("the manual's example of our format plays", () => {
  const [example] = /^format: ghostlight[^`]+/m.exec(manual) ?? [''];
  expect(summaryOf(readMaze(example)).words).toBe('12 × 7, 22 dots, 2 energizers, 2 ghosts');
});
