import { describe, expect, test } from 'vitest';
import { playTrial } from '../../src/bots/trials.ts';
import { stepsTo } from '../../src/maze/distances.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { roll } from '../../src/maze/random.ts';
import { BRAIN_NAMES } from '../../src/sim/brains/index.ts';
import { aimOf } from '../../src/sim/choice.ts';
import { stepsBetween } from '../../src/sim/paths.ts';
import { gamesFor } from '../../src/sim/prepare.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { fingerprint } from '../replay/games.ts';
import { drawn, everyGhost, INVINCIBLE, only, playing, seeds } from './table.ts';

const thinking = (brain, { tuning = {}, ...choices } = {}) =>
  playing({ ...choices, tuning: { ...everyGhost('brain', brain), 'ghosts.mode': 'chase', ...tuning } });

function sketchOf(game, name) {
  const drawing = { lines: [], circles: [] };
  const sketch = {
    line: (...ends) => drawing.lines.push(ends),
    circle: (...disc) => drawing.circles.push(disc),
  };
  aimOf(game.state, game.actor(name), sketch);
  return drawing;
}

test.each(BRAIN_NAMES)('%s thinks without changing the state, and alike when it is watched', (brain) => {
  const game = thinking(brain, { tuning: INVINCIBLE }).run(500);
  const before = fingerprint(game.state);
  const watched = { ...aimOf(game.state, game.actor('pinky'), { line() {}, circle() {} }) };
  expect(aimOf(game.state, game.actor('pinky'))).toEqual(watched);
  expect(fingerprint(game.state)).toBe(before);
});

test.each([
  ['pinky', { lines: [[10, 5, 14, 5]], circles: [] }],
  [
    'inky',
    {
      lines: [
        [10, 5, 14, 5],
        [6, 8, 22, 2],
      ],
      circles: [],
    },
  ],
  ['clyde', { lines: [], circles: [[10, 5, 8]] }],
])('the %s brain shows its working', (brain, drawing) => {
  expect(sketchOf(thinking(brain).park(10, 5, 'right').put('blinky', 6, 8, 'up'), 'blinky')).toEqual(drawing);
});

test('the shortest path goes through the tunnel, where the straight line does not', () => {
  const exitOf = (brain) =>
    thinking(brain, { tuning: only('blinky') })
      .park(25, 14)
      .put('blinky', 6, 13, 'down')
      .run(12)
      .see('blinky').dir;
  expect([exitOf('blinky'), exitOf('shortest')]).toEqual(['right', 'left']);
});

test('on a large maze, a search that stops early gives the same distances as a whole one', () => {
  const mazes = [generateMaze(1, 64, 64), generateMaze(2, 64, 64)];
  const dice = { rng: 1 };
  for (const count of seeds(100)) {
    const goal = roll(dice, 64 * 64);
    for (const maze of count % 2 ? mazes : mazes.toReversed()) {
      const tiles = seeds(30).map(() => roll(dice, 64 * 64));
      const whole = stepsTo(maze, goal).slice();
      expect(tiles.map((tile) => stepsBetween(maze, tile, goal))).toEqual(tiles.map((tile) => whole[tile]));
    }
  }
});

describe('pincer', () => {
  const BLOCKS = drawn(
    '###########',
    '#P........#',
    '#.###.###.#',
    '#.........#',
    '#.###.###.#',
    '#.......GG#',
    '###########',
  );
  /** Blinky is on his heels from the left, and Pinky is below, about to reach the middle crossing. */
  const chase = (brain) =>
    thinking(brain, { maze: BLOCKS })
      .park(4, 1, 'right')
      .put('blinky', 1, 1, 'right')
      .put('pinky', 2, 3, 'right');

  test('a second ghost makes for the way out that the first leaves open', () => {
    expect(chase('shortest').target('pinky')).toEqual([4, 1]);
    expect(chase('pincer').target('pinky')).toEqual([5, 2]);
  });

  test('it draws the route that it means to cut', () => {
    expect(sketchOf(chase('pincer'), 'pinky')).toEqual({
      lines: [
        [5, 1, 5, 2],
        [4, 1, 5, 1],
      ],
      circles: [[5, 2, 1]],
    });
  });

  test('from afar it simply heads for him', () => {
    expect(thinking('pincer').park(1, 29).put('blinky', 25, 1, 'left').target('blinky')).toEqual([1, 29]);
  });

  test('it beats the casual bot clearly more often than arcade or shortest-path ghosts do', () => {
    const wins = (tuning) => {
      const gameWith = gamesFor({ ...defaultSetup('arcade'), boards: 1, tuning });
      return seeds(150).filter((seed) => !playTrial(gameWith(seed), 'casual').cleared).length;
    };
    const rivals = Math.max(wins({}), wins(everyGhost('brain', 'shortest')));
    expect(wins(everyGhost('brain', 'pincer'))).toBeGreaterThan(rivals + 20);
  });
});
