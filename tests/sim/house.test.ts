import { describe, expect, test } from 'vitest';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { observe } from '../../src/sim/observe.ts';
import { drawn, INVINCIBLE, NO_GHOSTS, only, playing, Table } from './table.ts';

const atHome = (game) => game.now.ghosts.filter(({ mode }) => mode === 'home').map(({ name }) => name);

/** Feeds him dots, and gives the count at which each ghost left. */
function releases(game, dots) {
  const counts = {};
  for (let eaten = 0; eaten <= dots; eaten++) {
    const waiting = atHome(game);
    game.eatDots(Math.min(eaten, 1)).run(3);
    for (const name of waiting) if (!atHome(game).includes(name)) counts[name] = eaten;
  }
  return counts;
}

describe('the house', () => {
  test('three ghosts start inside, two tiles apart, and Blinky at the entrance', () => {
    expect(new Table().now.ghosts).toMatchObject([
      { name: 'blinky', x: 14, y: 11.5, dir: 'left', mode: 'scatter' },
      { name: 'pinky', x: 14, y: 14.5, mode: 'home' },
      { name: 'inky', x: 12, y: 14.5, mode: 'home' },
      { name: 'clyde', x: 16, y: 14.5, mode: 'home' },
    ]);
  });

  test('waiting ghosts bob, at half a pixel a tick', () => {
    const game = playing();
    const heights = Array.from({ length: 64 }, () => game.run(1).see('clyde').y);
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([14, 15]);
    expect(new Set(heights.slice(1).map((y, index) => Math.abs(y - heights[index]) * 8))).toEqual(
      new Set([0.5]),
    );
    expect(game.see('clyde').x).toBe(16);
  });

  test('a ghost leaves by the centre and the entrance, to the left', () => {
    const game = playing({ level: 3, tuning: only('inky') });
    expect(game.trail('inky', 100).slice(0, 7)).toEqual([
      '12,14',
      '13,14',
      '14,14',
      '14,13',
      '14,12',
      '14,11',
      '13,11',
    ]);
  });

  test('or to the right if the mode changed while it was in', () => {
    const game = playing({ tuning: only('clyde') }).park(13, 23);
    game.tune({ 'ghosts.releaseTime': 2 }).ticksUntilMode('clyde', 'chase');
    expect(game.see('clyde')).toMatchObject({ x: 14, y: 11.5, dir: 'right' });
  });

  test('Pac-Man cannot enter', () => {
    const game = playing({ tuning: NO_GHOSTS }).put('pacman', 15, 11, 'left').press('down');
    expect(game.trail('pacman', 56)).toEqual([
      '15,11',
      '14,11',
      '13,11',
      '12,11',
      '11,11',
      '10,11',
      '9,11',
      '9,12',
    ]);
  });

  test.each([
    ['blinky', 14, 'leaving'],
    ['inky', 12, 'home'],
    ['clyde', 16, 'home'],
  ])('eaten, %s revives in the house at column %i and is then %s', (name, x, mode) => {
    const game = playing({ tuning: only(name) })
      .eatEnergizer()
      .touch(name);
    game.ticksUntil(() => game.see(name).mode !== 'eaten');
    expect(game.run(1).see(name)).toMatchObject({ x, mode });
    expect(game.see(name).y).toBeCloseTo(14.5, 0);
    expect(game.heard('revived')).toEqual([GHOST_NAMES.indexOf(name)]);
  });

  test('with no house, a ghost revives on its start tile, harmless for a second', () => {
    const game = playing({
      maze: drawn('#########', '#o.P...G#', '#########'),
      tuning: { 'blinky.speed': 0 },
    });
    game.eatEnergizer().touch('blinky').ticksUntilMode('blinky', 'scatter');
    expect(observe(game.state).ghosts).toMatchObject([{ x: 7.5, y: 1.5, harmless: true }]);
    expect(game.park(7, 1).ticksUntil(() => game.state.phase === 'dying')).toBe(60);
  });
});

describe('release', () => {
  test.each([
    [1, { pinky: 0, inky: 30, clyde: 90 }],
    [2, { pinky: 0, inky: 0, clyde: 50 }],
    [3, { pinky: 0, inky: 0, clyde: 0 }],
    [30, { pinky: 0, inky: 0, clyde: 0 }],
  ])('on level %i only the first ghost waiting counts dots: %o', (level, counts) => {
    expect(releases(playing({ level, tuning: INVINCIBLE }), 100)).toEqual(counts);
  });

  test('the counts start again with each level', () => {
    const game = playing({ tuning: INVINCIBLE }).run(1).eatDots(80).clearBoard().until('playing');
    expect(releases(game, 60).clyde).toBe(50);
  });

  test('after a death, Pinky leaves at 7 and Inky at 17, and at 32 Clyde goes on with his own count', () => {
    const game = playing().run(1);
    releases(game, 30 + 45);
    expect(releases(game.die().tune(INVINCIBLE), 60)).toEqual({ pinky: 7, inky: 17, clyde: 32 + 15 });
  });

  test('if Clyde is out at 32, the shared count stays, and a ghost past its number waits for the timer', () => {
    const game = playing().die().tune(INVINCIBLE).park(13, 23);
    game.ticksUntilMode('clyde', 'leaving');
    game.eatDots(40).eatEnergizer().touch('pinky').ticksUntilMode('pinky', 'home');
    expect(releases(game, 100)).toEqual({});
  });

  test.each([
    [1, 4],
    [4, 4],
    [5, 3],
  ])('on level %i, each %i seconds without a dot free the next ghost', (level, seconds) => {
    const game = playing({ level }).die().tune(INVINCIBLE).run(10).eatDots(1);
    const waits = ['pinky', 'inky', 'clyde'].map((name) => game.ticksUntilMode(name, 'leaving') / 60);
    expect(waits).toEqual([seconds, seconds, seconds]);
  });
});
