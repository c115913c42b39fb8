import { expect, test } from 'vitest';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { observe } from '../../src/sim/observe.ts';
import { INVINCIBLE, NO_GHOSTS, only, playing, seeds } from './table.ts';

const SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0, 0];
const blueOnes = (game) =>
  observe(game.state)
    .ghosts.filter((ghost) => ghost.frightened)
    .map(({ name }) => name);

test.each(SECONDS.map((seconds, index) => [index + 1, seconds]))(
  'on level %i fright lasts %i s, and ends with 5 flashes, or 3 where it lasts one second',
  (level, seconds) => {
    const game = playing({ level, tuning: only('blinky') })
      .eatEnergizer()
      .park(13, 23);
    let looks = '';
    const ticks = game.ticksUntil(() => {
      const isBlue = game.see('blinky').mode === 'frightened';
      if (isBlue) looks += observe(game.state).flash ? 'w' : 'b';
      return !isBlue;
    });
    expect(ticks / 60).toBe(seconds);
    expect(looks.match(/w+/g)?.length ?? 0).toBe([0, 3][seconds] ?? 5);
  },
);

test('ghosts in the house are frightened too, and come out blue', () => {
  const game = playing().eatEnergizer();
  expect(blueOnes(game)).toEqual(GHOST_NAMES);
  expect(game.run(100).see('pinky').mode).toBe('frightened');
});

test('a frightened ghost tries a random direction, then the next ones clockwise', () => {
  // Coming down to (6,8) it may go down or left. Right leads on to down, and up to right and so to down.
  const exits = seeds(800).map((seed) => {
    const game = playing({ seed, tuning: only('blinky') }).eatEnergizer();
    return game.put('blinky', 6, 7, 'down').run(16).see('blinky').dir;
  });
  expect(new Set(exits)).toEqual(new Set(['down', 'left']));
  expect(exits.filter((dir) => dir === 'left').length / 800).toBeCloseTo(1 / 4, 1);
});

test('they are worth 200, 400, 800 and 1600', () => {
  const game = playing().eatEnergizer();
  for (const name of GHOST_NAMES) game.touch(name).run(60);
  expect(game.heard('ghostEaten')).toEqual([200, 400, 800, 1600]);
  expect(game.now.score).toBe(3050);
});

test('eating one freezes play, and the fright with it, for a second', () => {
  const game = playing().eatEnergizer().touch('pinky').press('down');
  const { pacman, ghosts } = game.now;
  expect(game.run(60).now).toMatchObject({ pacman, ghosts });
  expect(game.run(1).see('pacman')).not.toEqual(pacman);
  expect(game.ticksUntilMode('blinky', 'scatter')).toBe(360 - 2);
});

test('the eyes go home at 2 pixels a tick, tunnel or no, and hurt nobody', () => {
  const game = playing({ tuning: only('blinky') })
    .eatEnergizer()
    .park(4, 14)
    .touch('blinky')
    .run(60);
  expect(game.pixelsPerTick('blinky', 4)).toBe(2);
  expect(game.now).toMatchObject({ phase: 'playing', ghosts: [{ mode: 'eaten' }] });
});

test('they revive dangerous, while the others are still blue', () => {
  const game = playing().eatEnergizer().park(12, 11).touch('blinky').park(13, 23);
  game.ticksUntilMode('blinky', 'scatter');
  expect(blueOnes(game)).toEqual(['pinky', 'inky', 'clyde']);
  expect(game.touch('blinky').now.phase).toBe('dying');
});

test('an energizer does not frighten eyes', () => {
  const game = playing({ tuning: INVINCIBLE }).eatEnergizer().touch('blinky').run(60).eatEnergizer();
  game.ticksUntilMode('blinky', 'leaving');
  expect(blueOnes(game)).not.toContain('blinky');
});

test('a second energizer restarts the full time and the chain', () => {
  const game = playing({ tuning: INVINCIBLE }).eatEnergizer().touch('blinky').run(400).eatEnergizer();
  expect(game.state.frightTicks).toBe(360);
  expect(game.touch('pinky').heard('ghostEaten')).toEqual([200, 200]);
});

test('Pac-Man slows down again when the fright ends', () => {
  const game = playing({ tuning: NO_GHOSTS }).eatEnergizer().run(360);
  expect(game.put('pacman', 16, 17, 'left').pixelsPerTick('pacman')).toBe(1);
});
