import { describe, expect, test } from 'vitest';
import { RULE_SET_NAMES } from '../../src/sim/rule-sets.ts';
import { drawn, INVINCIBLE, NO_GHOSTS, only, playing, Table, tileOf } from './table.ts';

describe('steering', () => {
  test('Pac-Man keeps going until a wall stops him', () => {
    expect(playing({ tuning: NO_GHOSTS }).run(300).see('pacman')).toEqual({ x: 6.5, y: 23.5, dir: 'left' });
  });

  test('he can reverse at any moment', () => {
    for (let ticks = 1; ticks <= 16; ticks++) {
      const game = playing({ tuning: NO_GHOSTS }).put('pacman', 16, 17, 'left').run(ticks);
      const { x } = game.see('pacman');
      expect(game.press('right').run(1).see('pacman')).toEqual({ x: x + 1 / 8, y: 17.5, dir: 'right' });
    }
  });

  test('he can reverse in the middle of a corner', () => {
    const game = playing({ tuning: NO_GHOSTS }).put('pacman', 11, 11, 'left').press('down');
    game.ticksUntil(() => game.see('pacman').dir === 'down');
    expect(game.press('up').run(20).see('pacman')).toEqual({ x: 9.5, y: 11.5, dir: 'up' });
  });

  test('a press towards a wall does not slow him, and is taken at the first opening', () => {
    const game = playing({ tuning: NO_GHOSTS }).put('pacman', 16, 17, 'left').press('down');
    expect(game.pixelsPerTick('pacman', 40)).toBe(1);
    expect(game.trail('pacman', 20)).toEqual(['11,17', '10,17', '9,17', '9,18']);
  });

  test('without buffered steering that press is ignored, but one at the opening is taken', () => {
    const game = playing({ tuning: { ...NO_GHOSTS, 'pacman.buffered': false } });
    game.put('pacman', 16, 17, 'left').press('down').run(100);
    expect(game.see('pacman')).toEqual({ x: 9.5, y: 17.5, dir: 'left' });
    expect(game.press('down').run(8).see('pacman')).toEqual({ x: 9.5, y: 18.5, dir: 'down' });
  });

  test('a press during "Ready!" counts', () => {
    expect(new Table().press('right').run(121).see('pacman')).toMatchObject({ x: 14.125, dir: 'right' });
  });
});

describe('tunnels and dead ends', () => {
  test.each(['pacman', 'blinky'])('%s wraps both ways', (name) => {
    const game = playing({ tuning: { ...only('blinky'), ...INVINCIBLE } });
    expect(game.put(name, 1, 14, 'left').trail(name, 60).slice(0, 4)).toEqual([
      '1,14',
      '0,14',
      '27,14',
      '26,14',
    ]);
    expect(game.put(name, 26, 14, 'right').trail(name, 60).slice(0, 3)).toEqual(['26,14', '27,14', '0,14']);
  });

  test('they wrap from top to bottom too', () => {
    const game = playing({ maze: drawn('# ###', '#P .#', '# ###'), tuning: NO_GHOSTS }).press('up');
    expect(game.trail('pacman', 24)).toEqual(['1,1', '1,0', '1,2', '1,1']);
  });

  test('reversing at any point of the tunnel keeps him in it', () => {
    for (let ticks = 1; ticks <= 24; ticks++) {
      const game = playing({ tuning: NO_GHOSTS }).put('pacman', 1, 14, 'left').run(ticks);
      expect(game.press('right').run(ticks).see('pacman')).toEqual({ x: 1.5, y: 14.5, dir: 'right' });
    }
  });

  test('a ghost never reverses by choice', () => {
    const game = playing({ tuning: { ...only('blinky'), ...INVINCIBLE, 'ghosts.mode': 'chase' } });
    const trail = game.trail('blinky', 3000);
    expect(trail.length).toBeGreaterThan(300);
    expect(trail.filter((tile, index) => tile === trail[index + 2])).toEqual([]);
  });

  test('except in a dead end', () => {
    const game = playing({
      maze: drawn('#######', '#P.# G#', '#######'),
      tuning: { 'ghosts.mode': 'chase' },
    });
    expect(game.trail('blinky', 36).slice(0, 4)).toEqual(['5,1', '4,1', '5,1', '4,1']);
  });
});

describe('contact', () => {
  test('a head-on ghost is met at every relative speed and offset', () => {
    for (const pacmanSpeed of [0.25, 1, 1.6, 3]) {
      for (const ghostSpeed of [0, 0.5, 1, 1.05, 2, 3]) {
        for (let eighths = 0; eighths < 16; eighths++) {
          const tuning = { ...only('blinky'), 'pacman.speed': pacmanSpeed, 'blinky.speed': ghostSpeed };
          const game = playing({ tuning }).put('pacman', 10 + eighths / 8, 17, 'right');
          game.put('blinky', 17, 17, 'left').ticksUntil(() => game.state.phase === 'dying', 240);
          expect(Math.abs(game.see('pacman').x - game.see('blinky').x)).toBeLessThan(1);
        }
      }
    }
  });

  test('swapping tiles is contact', () => {
    const game = playing({ tuning: only('blinky') }).put('pacman', 12.375, 17, 'right');
    game.put('blinky', 12.5, 17, 'left').run(1);
    expect([tileOf(game.see('pacman'))[0], tileOf(game.see('blinky'))[0]]).toEqual([13, 12]);
    expect(game.now.phase).toBe('dying');
  });

  test('the next tile is not', () => {
    const game = playing({ tuning: { ...only('blinky'), 'blinky.speed': 0 } }).park(12.375, 17);
    expect(game.put('blinky', 12.5, 17, 'left').run(10).now.phase).toBe('playing');
  });

  test.each(['blinky', 'clyde'])('a deadly %s counts over an edible ghost in the same tick', (deadly) => {
    const game = playing().eatEnergizer();
    game.actor(deadly).frightened = false;
    expect(game.touch('blinky', 'clyde').now).toMatchObject({ phase: 'dying', score: 50 });
  });

  test('eating the last dot wins over contact in the same tick', () => {
    const game = playing().leave(1).park(26, 23).touch('blinky');
    expect(game.now).toMatchObject({ phase: 'cleared', lives: 3 });
  });
});

test.each(RULE_SET_NAMES)('in %s all chance comes from the seed', (rules) => {
  const tuning = { ...INVINCIBLE, 'blinky.randomness': 0.5 };
  const trail = (seed) => playing({ rules, seed, tuning }).trail('blinky', 900);
  expect(trail(7)).toEqual(trail(7));
  expect(trail(7)).not.toEqual(trail(8));
});

describe('lives and rounds', () => {
  test('a dot is 10 points', () => {
    for (const rules of RULE_SET_NAMES) expect(playing({ rules }).eatDots(1).heard('dot')).toEqual([10]);
  });

  test('losing a life resets the actors, and eaten dots stay eaten', () => {
    const game = playing();
    const { pacman, ghosts } = game.now;
    game.eatDots(40).run(200).die();
    expect(game.now).toMatchObject({ lives: 2, dotsLeft: 204, score: 400, pacman, ghosts });
    expect(game.park(26, 29).run(1).now.score).toBe(400);
  });

  test('and ends all effects', () => {
    const game = playing().eatDots(70).eatEnergizer();
    game.actor('blinky').frightened = false;
    game.touch('blinky');
    for (const phase of ['dying', 'playing']) {
      expect(game.until(phase).state).toMatchObject({ frightTicks: 0, fruitTicks: 0 });
      expect(game.state.ghosts.filter((ghost) => ghost.frightened)).toEqual([]);
    }
  });

  test('so does a new level', () => {
    const game = playing().eatEnergizer().clearBoard().until('playing');
    expect(game.now).toMatchObject({ level: 2, dotsLeft: 244 });
    expect(game.touch('blinky').now.phase).toBe('dying');
  });

  test('"Ready!" lasts 2 s, a death 2.5 s and a cleared maze 2 s, and nobody moves meanwhile', () => {
    const game = new Table();
    const lengthOf = (phase) => {
      const { pacman, ghosts } = game.now;
      const ticks = game.ticksUntil(() => {
        if (game.state.phase === phase) expect(game.now).toMatchObject({ pacman, ghosts });
        return game.state.phase !== phase;
      });
      return ticks / 60;
    };
    expect(lengthOf('ready')).toBe(2);
    game.touch('blinky');
    expect(lengthOf('dying')).toBe(2.5);
    expect(lengthOf('ready')).toBe(2);
    game.clearBoard();
    expect(lengthOf('cleared')).toBe(2);
  });

  test('a finished game stays as it is', () => {
    const game = playing({ boards: 1 }).clearBoard().until('won');
    const { now } = game;
    expect(game.command({ type: 'level', level: 3 }).run(100).now).toEqual(now);
  });

  test('a jump to another level leaves him a life, and the game can still be won', () => {
    const jump = { type: 'level', level: 4 };
    const doomed = playing().die().die().touch('blinky').command(jump);
    expect(doomed.now).toMatchObject({ phase: 'ready', level: 4, lives: 1 });
    const done = playing({ boards: 1 }).clearBoard().command(jump).until('playing');
    expect(done.clearBoard().run(120).now.phase).toBe('won');
  });
});
