import { describe, expect, test } from 'vitest';
import { DOT, ENERGIZER } from '../../src/maze/maze.ts';
import { observe } from '../../src/sim/observe.ts';
import { INVINCIBLE, NO_GHOSTS, only, playing, seeds, Table } from './table.ts';

const percent = (pixelsPerTick) => Math.round((pixelsPerTick / 1.25) * 1000) / 10;

test('a game starts with three lives, 240 dots and 4 energizers, and Pac-Man heading left', () => {
  const game = new Table();
  expect(game.now).toMatchObject({ level: 1, lives: 3, score: 0, pacman: { x: 14, y: 23.5, dir: 'left' } });
  expect([game.uneaten(DOT).length, game.uneaten(ENERGIZER).length]).toEqual([240, 4]);
});

test('an energizer is 50 points', () => {
  expect(playing().eatEnergizer().now).toMatchObject({ score: 50, dotsLeft: 243 });
});

test('there is one more life at 10,000 points, and no other', () => {
  const game = playing({ tuning: NO_GHOSTS });
  game.state.score = 9980;
  expect([1, 1, 1].map((dots) => game.eatDots(dots).now.lives)).toEqual([3, 4, 4]);
  game.state.score = 19_990;
  expect(game.eatDots(2).now.lives).toBe(4);
});

test('levels have no end, and level 256 works', () => {
  const game = playing({ level: 255 }).clearBoard().until('playing');
  expect(game.now).toMatchObject({ level: 256, dotsLeft: 244 });
  expect(game.clearBoard().until('playing').now.level).toBe(257);
});

test('three catches lose the game', () => {
  expect(playing().until('lost').heard('caught')).toHaveLength(3);
});

describe('speed', () => {
  test.each([
    [[1], 80, 75, 40],
    [[2, 3, 4], 90, 85, 45],
    [[5, 12, 20], 100, 95, 50],
    [[21, 22, 300], 90, 95, 50],
  ])('on levels %j Pac-Man has %i%%, ghosts %i%%, and %i%% in the tunnel', (levels, ...speeds) => {
    for (const level of levels) {
      const game = playing({ level, tuning: { ...only('pinky'), ...INVINCIBLE } });
      const speedOf = (name, column, row) => percent(game.put(name, column, row, 'left').pixelsPerTick(name));
      expect([speedOf('pacman', 16, 17), speedOf('pinky', 16, 17), speedOf('pinky', 4, 14)]).toEqual(speeds);
      expect(speedOf('pacman', 4, 14)).toBe(speeds[0]);
    }
  });

  test.each([
    [[1], 90, 50],
    [[2, 3, 4], 95, 55],
    [[5, 12, 18], 100, 60],
  ])('in fright on levels %j he has %i%% and they have %i%%', (levels, ...speeds) => {
    for (const level of levels) {
      const game = playing({ level }).eatEnergizer();
      const speedOf = (name, row) => percent(game.put(name, 18, row, 'left').pixelsPerTick(name));
      expect([speedOf('pacman', 17), speedOf('blinky', 11)]).toEqual(speeds);
    }
  });

  test('a dot stops him for 1 tick and an energizer for 3', () => {
    const stall = (row) => {
      const game = playing({ tuning: NO_GHOSTS }).put('pacman', 1, row, 'down').run(1);
      const { y } = game.see('pacman');
      return game.ticksUntil(() => game.see('pacman').y > y) - 1;
    };
    expect([stall(2), stall(3)]).toEqual([1, 3]);
  });
});

describe('cornering', () => {
  const turnAt = (column) => {
    const game = playing({ tuning: NO_GHOSTS }).put('pacman', column, 11, 'left').press('up');
    return Array.from({ length: 4 }, () => game.run(1).see('pacman')).map(({ x, y }) => [x * 8, y * 8]);
  };

  test('turning early, he moves diagonally until he is on the new centre line', () => {
    expect(turnAt(12.375)).toEqual([
      [102, 91],
      [101, 90],
      [100, 89],
      [100, 88],
    ]);
  });

  test('and likewise turning late', () => {
    expect(turnAt(11.75)).toEqual([
      [99, 91],
      [100, 90],
      [100, 89],
      [100, 88],
    ]);
  });
});

describe('fruit', () => {
  const fruitOf = (game) => observe(game.state).fruit;

  test('appears between (13,17) and (14,17) after 70 and 170 dots', () => {
    const game = playing({ tuning: NO_GHOSTS });
    const shownAt = seeds(240).filter(() => {
      const before = game.heard('fruitShown').length;
      return game.eatDots(1).heard('fruitShown').length > before;
    });
    expect(shownAt).toEqual([70, 170]);
    expect(fruitOf(game)).toMatchObject({ x: 14, y: 17.5 });
  });

  test('stays for 9 to 10 seconds, by the seed', () => {
    const stays = seeds(40).map((seed) => {
      const game = playing({ seed, tuning: NO_GHOSTS }).eatDots(70);
      return game.ticksUntil(() => game.state.fruitTicks === 0) / 60;
    });
    expect(stays.filter((stay) => stay < 9 || stay > 10)).toEqual([]);
    expect(Math.max(...stays) - Math.min(...stays)).toBeGreaterThan(0.7);
  });

  test.each([
    [[1], 'cherries', 100],
    [[2], 'strawberry', 300],
    [[3, 4], 'peach', 500],
    [[5, 6], 'apple', 700],
    [[7, 8], 'grapes', 1000],
    [[9, 10], 'flagship', 2000],
    [[11, 12], 'bell', 3000],
    [[13, 14, 99], 'key', 5000],
  ])('on levels %j is %s, for %i', (levels, kind, points) => {
    for (const level of levels) {
      const game = playing({ level, tuning: NO_GHOSTS }).eatDots(70);
      expect(fruitOf(game).kind).toBe(kind);
      expect(game.put('pacman', 16, 17, 'left').run(40).now.score).toBe(700 + points);
      expect(fruitOf(game)).toBeNull();
    }
  });
});
