import { expect, test } from 'vitest';
import { defaultSetup } from '../../src/sim/setup.ts';
import { Scores, tableOf } from '../../src/ui/scores.ts';
import { tabOn } from './storage.ts';

const ARCADE = tableOf(defaultSetup('arcade'));
const game = (score, time = 0, table = ARCADE) => ({
  ...table,
  mazeName: '',
  name: 'A',
  score,
  level: 1,
  time,
});
const points = (scores, table = ARCADE) => scores.in(table).map(([, { score }]) => score);

test('a table holds the best ten, and a tie goes to the earlier game', () => {
  const scores = new Scores(tabOn().store);
  for (let step = 1; step <= 10; step++) expect(scores.record(`g${step}`, game(step * 100))).toBe(1);
  expect(scores.record('a tie with the last', game(100, 1))).toBe(0);
  expect(scores.record('a tie with the best', game(1000, 1))).toBe(2);
  expect(points(scores)).toEqual([1000, 1000, 900, 800, 700, 600, 500, 400, 300, 200]);
});

test('a game has one entry however often it is recorded, and none for no points', () => {
  const scores = new Scores(tabOn().store);
  const places = [scores.record('a', game(50)), scores.record('a', game(50)), scores.record('b', game(0))];
  expect([places, points(scores)]).toEqual([[1, 1, 0], [50]]);
});

test('each rule set and maze has its own table, even two mazes of one name', () => {
  const scores = new Scores(tabOn().store);
  const mazes = [
    { name: 'arcade' },
    { name: 'pocket' },
    { text: 'name: arcade\n#P.#' },
    { text: 'name: arcade\n#.P#' },
  ];
  const setups = [...mazes.map((maze) => ({ ...defaultSetup('arcade'), maze })), defaultSetup('powerups')];
  for (const [index, setup] of setups.entries())
    scores.record(`g${index}`, game(index + 1, 0, tableOf(setup)));
  expect(setups.map((setup) => points(scores, tableOf(setup)))).toEqual([[1], [2], [3], [4], [5]]);
});

test('two tabs do not erase each other’s scores', () => {
  const items = {};
  const [first, second] = [new Scores(tabOn(items).store), new Scores(tabOn(items).store)];
  first.record('a', game(10));
  second.record('b', game(30));
  first.record('c', game(20));
  expect(points(second)).toEqual([30, 20, 10]);
});
