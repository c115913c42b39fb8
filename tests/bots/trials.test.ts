import { describe, expect, test } from 'vitest';
import { playGame, resultOf } from '../../src/bots/play.ts';
import { estimateMean, estimateRate, histogramOf } from '../../src/bots/statistics.ts';
import { playTrial, summarise } from '../../src/bots/trials.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { drawn, NO_GHOSTS, only } from '../sim/table.ts';

const oneLevel = (choices) => gameFor({ ...defaultSetup('arcade'), boards: 1, ...choices });
const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

describe('a trial', () => {
  test('is the game that the bot plays from that seed', () => {
    const game = oneLevel({ seed: 7 });
    expect(playTrial(game, 'casual')).toMatchObject(resultOf(7, playGame(game, 'casual', Infinity)));
  });

  test('records who made each catch, and where', () => {
    const maze = drawn('########', '#P  .GG#', '########');
    expect(playTrial(oneLevel({ maze, tuning: only('pinky') }), null)).toMatchObject({
      phase: 'lost',
      cleared: false,
      deaths: Array(3).fill({ ghost: 'pinky', tile: 8 + 1 }),
    });
  });

  test('ends with the first level, or at its limit of ticks', () => {
    const game = oneLevel({ tuning: NO_GHOSTS });
    expect(playTrial(game, 'casual')).toMatchObject({ phase: 'won', level: 1, cleared: true, deaths: [] });
    expect(playTrial(game, 'casual', 500)).toMatchObject({ phase: 'playing', ticks: 500, cleared: false });
  });
});

test('a summary counts clears, scores, catches and deaths by tile', () => {
  const trials = [
    { cleared: true, score: 300, deaths: [{ ghost: 'inky', tile: 5 }] },
    {
      cleared: false,
      score: 100,
      deaths: [
        { ghost: 'inky', tile: 5 },
        { ghost: 'clyde', tile: 9 },
      ],
    },
  ];
  expect(summarise(trials)).toMatchObject({
    games: 2,
    clearRate: { value: 0.5 },
    score: near(200, 4, 396),
    deaths: { value: 1.5 },
    catches: { blinky: 0, pinky: 0, inky: 2, clyde: 1 },
    deathsByTile: new Map([
      [5, 2],
      [9, 1],
    ]),
  });
  expect(summarise(trials, 9000).histogram).toEqual({ binWidth: 500, counts: [2, ...Array(18).fill(0)] });
});

test("a rate has Wilson's interval, also when every game goes one way", () => {
  expect(estimateRate(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
  expect(estimateRate(0, 10)).toEqual(near(0, 0, 0.2775));
  expect(estimateRate(10, 10)).toEqual(near(1, 0.7225, 1));
});

test('one game, or none, still gives numbers', () => {
  expect(estimateMean([7])).toEqual(near(7, 7, 7));
  expect(summarise([])).toMatchObject({ clearRate: near(0, 0, 1), score: near(0, 0, 0) });
});

test('a histogram has at most 20 bins of a round width, and loses no value', () => {
  expect(histogramOf([0, 199, 200, 3999], 3999)).toEqual({
    binWidth: 200,
    counts: [2, 1, ...Array(17).fill(0), 1],
  });
  expect(histogramOf([4000], 4000)).toEqual({ binWidth: 500, counts: [...Array(8).fill(0), 1] });
});
