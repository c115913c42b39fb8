import { expect, test } from 'vitest';
import { withCornerEnergizers, withHouse, withoutEnergizers, withSidePassage } from '../../src/maze/alter.ts';
import { builtInMaze } from '../../src/maze/built-in.ts';
import { DOOR, ENERGIZER, FLOOR, type Maze } from '../../src/maze/maze.ts';
import { readMaze } from '../../src/maze/read.ts';
import { summaryOf } from '../../src/maze/summary.ts';
import { grid } from './samples.ts';

const classroom = builtInMaze('classroom');
const arcade = builtInMaze('arcade');

const placesOf = (maze: Maze | null, cell: number) =>
  [...(maze?.cells ?? [])].flatMap((found, tile) =>
    found === cell ? [[tile % 19, Math.floor(tile / 19)]] : [],
  );

test("the classroom maze's side passage is on row 10", () => {
  const dug = placesOf(withSidePassage(classroom), FLOOR).filter(([x]) => x !== 10);
  expect(dug).toEqual([0, 1, 2, 3, 15, 16, 17, 18].map((x) => [x, 10]));
});

test("the classroom maze's home base has its door at 9,9", () => {
  expect(placesOf(withHouse(classroom), DOOR)).toEqual([[9, 9]]);
  expect(withHouse(classroom)?.house?.centre).toEqual({ x: 9.5, y: 10.5 });
});

test('the classroom maze gets an energizer near each corner', () => {
  const places = placesOf(withCornerEnergizers(classroom), ENERGIZER);
  expect(places.map(([x]) => x)).toEqual([1, 17, 1, 17]);
  for (const [, y] of places) expect(Math.min(y, 21 - y)).toBeLessThanOrEqual(3);
});

test('energizers that are taken away become dots', () => {
  expect(summaryOf(withoutEnergizers(arcade)).counts).toMatchObject({ dots: 244, energizers: 0 });
});

test('a maze that has the thing already is left alone', () => {
  for (const alter of [withHouse, withSidePassage, withCornerEnergizers]) expect(alter(arcade)).toBe(arcade);
});

test('a maze without room says so', () => {
  expect(withHouse(readMaze(grid('#####', '#P..#', '#####')))).toBeNull();
  expect(withSidePassage(readMaze(grid('######', '#P.# #', '######')))).toBeNull();
});
