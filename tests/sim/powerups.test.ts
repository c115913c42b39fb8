import { describe, expect, test } from 'vitest';
import { DOT, REACHABLE } from '../../src/maze/maze.ts';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { observe } from '../../src/sim/observe.ts';
import { NONE } from '../../src/sim/state.ts';
import { INVINCIBLE, NO_GHOSTS, only, playing, seeds, Table } from './table.ts';

const powerups = (choices = {}) => playing({ rules: 'powerups', ...choices });
const lying = (game) => observe(game.state).powerUps;
const take = (game, kind) => game.parkOn(lying(game).find((powerUp) => powerUp.kind === kind).tile).run(1);

/** A game with nothing lying about, for him to run into by chance. */
function bare(choices) {
  const game = powerups(choices);
  game.state.powerUps = game.state.powerUps.map(() => NONE);
  return game;
}

test('it is the arcade maze with dots in place of energizers, three lives, and four colours of ghost', () => {
  const game = powerups();
  expect(game.uneaten(DOT)).toHaveLength(244);
  expect(game.now.lives).toBe(3);
  expect(game.state.rules.ghostColours).toEqual(['red', 'pink', 'blue', 'orange']);
});

test('Pac-Man moves a pixel a tick, dots do not slow him, and ghosts have 85% of his speed', () => {
  const game = bare({ tuning: INVINCIBLE });
  expect(game.put('pacman', 1, 29, 'right').pixelsPerTick('pacman', 160)).toBe(1);
  game.leave(5);
  for (const name of GHOST_NAMES) expect(game.put(name, 17, 17, 'left').pixelsPerTick(name)).toBe(0.85);
});

test('ghosts scatter to their corners for 7 s and chase him directly for 20 s, round and round', () => {
  const game = bare({ tuning: INVINCIBLE }).park(12, 20, 'up');
  const targets = () => GHOST_NAMES.map((name) => game.target(name));
  for (const _round of seeds(12)) {
    expect(targets()).toEqual([
      [25, -3],
      [2, -3],
      [27, 31],
      [0, 31],
    ]);
    expect(game.ticksUntilMode('blinky', 'chase')).toBe(7 * 60);
    expect(targets()).toEqual(Array(4).fill([12, 20]));
    expect(game.ticksUntilMode('blinky', 'scatter')).toBe(20 * 60);
  }
});

describe('at the start of each round', () => {
  const TWO_OF_EACH = ['health', 'health', 'power', 'power', 'shield', 'shield'];

  test('two of each power-up appear on random tiles that he can reach', () => {
    const used = new Set();
    for (const seed of seeds(100)) {
      const game = new Table({ rules: 'powerups', seed });
      const tiles = lying(game).map(({ tile }) => tile);
      expect(lying(game).map(({ kind }) => kind)).toEqual(TWO_OF_EACH);
      expect(new Set(tiles.filter((tile) => game.state.maze.traits[tile] & REACHABLE)).size).toBe(6);
      for (const tile of tiles) used.add(tile);
    }
    expect(used.size).toBeGreaterThan(200);
  });

  test('after a death too, in new places', () => {
    const game = powerups();
    const before = lying(game);
    expect(lying(take(game, 'health'))).toHaveLength(5);
    expect(lying(game.die()).map(({ kind }) => kind)).toEqual(TWO_OF_EACH);
    expect(lying(game)).not.toEqual(before);
  });
});

test('Health is 50 points, and no life', () => {
  const game = take(powerups(), 'health');
  expect(game.now).toMatchObject({ score: 50 + 10 * game.heard('dot').length, lives: 3 });
});

test('Power turns ghosts blue and sets them wandering for 8 s', () => {
  const game = take(powerups({ tuning: { ...only('blinky'), 'blinky.speed': 0 } }), 'power');
  expect([game.see('blinky').mode, game.target('blinky')]).toEqual(['frightened', null]);
  expect(game.ticksUntilMode('blinky', 'scatter')).toBe(8 * 60);
});

test('and they can be eaten as in Arcade', () => {
  const game = take(powerups(), 'power');
  for (const name of GHOST_NAMES) game.touch(name).run(60);
  expect(game.heard('ghostEaten')).toEqual([200, 400, 800, 1600]);
  expect(game.see('clyde').mode).toBe('eaten');
});

test('with a Shield ghosts cannot hurt him for 10 s, and its time left shows', () => {
  const game = take(powerups({ tuning: { ...only('blinky'), 'blinky.speed': 0 } }), 'shield');
  expect(observe(game.state).shieldTicksLeft).toBe(600);
  expect(1 + game.touch('blinky').ticksUntil(() => game.state.phase === 'dying')).toBe(600);
  expect(game.heard('ghostEaten')).toEqual([]);
});

test('Power and Shield run independently', () => {
  const game = take(take(powerups({ tuning: NO_GHOSTS }), 'shield').run(299), 'power');
  expect(observe(game.state)).toMatchObject({ shieldTicksLeft: 300, frightTicksLeft: 480 });
  expect(observe(game.run(300).state)).toMatchObject({ shieldTicksLeft: 0, frightTicksLeft: 180 });
  expect(take(take(powerups(), 'shield'), 'power').touch('blinky').heard('ghostEaten')).toEqual([200]);
});

test('only dots are needed to win the one board', () => {
  const game = powerups().clearBoard().run(120);
  expect(game.now).toMatchObject({ phase: 'won', level: 1 });
  expect(lying(game).length).toBeGreaterThan(4);
  expect(game.state.rules).toMatchObject({
    wonMessage: 'Hurray, you won!',
    lostMessage: 'Skill issue, you lost',
  });
});
