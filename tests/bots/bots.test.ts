import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeBot } from '../../src/bots/index.ts';
import { BOT_NAMES } from '../../src/bots/names.ts';
import { playGame } from '../../src/bots/play.ts';
import { DIR_NAMES } from '../../src/maze/direction.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { RULE_SET_NAMES } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { copyState, NONE } from '../../src/sim/state.ts';
import { anyMaze } from '../maze/arbitraries.ts';
import { fingerprint } from '../replay/games.ts';
import { drawn, NO_GHOSTS, only, playing, seeds } from '../sim/table.ts';

const THINKERS = ['casual', 'expert'];

const play = (bot, { rules = 'arcade', ...choices } = {}, watcher = {}) =>
  playGame(gameFor({ ...defaultSetup(rules), boards: 1, ...choices }), bot, 60_000, watcher);

/** Hands a game in progress to a new bot for a while, and returns its presses as [ticks in, direction]. */
function handOver(game, name, ticks) {
  const bot = makeBot(name, 1);
  const presses = [];
  for (let elapsed = 0; elapsed < ticks; elapsed++) {
    const press = bot(game.state);
    if (press !== NONE) {
      presses.push([elapsed, DIR_NAMES[press]]);
      game.press(DIR_NAMES[press]);
    }
    game.run(1);
  }
  return presses;
}

describe.each(BOT_NAMES)('%s', (name) => {
  test('plays the same game from the same seed', () => {
    const presses = () => handOver(playing({ rules: 'proto', extras: ['lives'] }), name, 900);
    expect(presses()).toEqual(presses());
  });

  test('never changes the state', () => {
    const game = playing().eatEnergizer();
    const bot = makeBot(name, 1);
    for (const _tick of seeds(100)) {
      const before = fingerprint(game.state);
      bot(game.state);
      expect(fingerprint(game.state)).toBe(before);
      game.run(1);
    }
  });
});

test.each(RULE_SET_NAMES)('%s is played to a win and to a loss', (rules) => {
  expect(play('expert', { rules })).toMatchObject({ phase: 'won', dotsLeft: 0 });
  expect(play('random', { rules })).toMatchObject({ phase: 'lost', lives: 0 });
});

describe.each(THINKERS)('%s', (name) => {
  test('presses only when it changes its mind, and needs no buffered steering', () => {
    const presses = [];
    const tuning = { ...NO_GHOSTS, 'pacman.buffered': false };
    expect(play(name, { tuning }, { pressed: (_tick, dir) => presses.push(dir) }).phase).toBe('won');
    expect(presses.filter((dir, index) => dir === presses[index - 1])).toEqual([]);
  });

  test('takes over at any moment, whatever presses are waiting', () => {
    for (const ticks of seeds(12)) {
      const game = playing({ tuning: NO_GHOSTS })
        .run(ticks * 7)
        .turn('right')
        .turn('left');
      handOver(game, name, 300);
      expect(game.now.dotsLeft).toBeLessThan(224);
    }
  });

  test('hunts a blue ghost, and goes for fruit', () => {
    const game = playing({ tuning: { ...only('blinky'), 'blinky.speed': 0 } })
      .eatDots(70)
      .eatEnergizer();
    handOver(game.put('pacman', 9, 20, 'right').put('blinky', 9, 14, 'up'), name, 400);
    expect([game.heard('ghostEaten'), game.heard('fruit')]).toEqual([[200], [100]]);
  });

  test('walks through a ghost while it has a shield, and only then', () => {
    const maze = drawn('############', '#P     G  .#', '############');
    const dotsLeftWith = (shieldTicks) => {
      const game = playing({ maze, tuning: { 'blinky.speed': 0 } });
      game.state.shieldTicks = shieldTicks;
      handOver(game, name, 80);
      return [game.now.dotsLeft, game.now.lives];
    };
    expect([dotsLeftWith(600), dotsLeftWith(0)]).toEqual([
      [0, 3],
      [1, 3],
    ]);
  });

  test('does not dither for ever in front of a ghost that guards the last dots', () => {
    const maze = drawn(
      '##############',
      '#P       G ..#',
      '# ###### #####',
      '#        #####',
      '##############',
    );
    expect(play(name, { maze, tuning: { 'blinky.speed': 0 } }).phase).toBe('lost');
  });

  test("finishes a game against players' ghosts", () => {
    expect(play(name, { rules: 'versus', steered: [...GHOST_NAMES], ghostCount: 4 }).dotsLeft).toBeLessThan(
      100,
    );
  });

  test('ends its game on any maze under any rules, and wins it if there are no ghosts', () => {
    const ends = fc.property(
      anyMaze,
      fc.constantFrom(...RULE_SET_NAMES),
      fc.boolean(),
      (maze, rules, haunted) => {
        const { phase } = play(name, {
          rules,
          maze: { text: writeMaze(maze) },
          tuning: haunted ? {} : NO_GHOSTS,
        });
        expect(haunted ? ['won', 'lost'] : ['won']).toContain(phase);
      },
    );
    fc.assert(ends, { seed: 1, numRuns: name === 'expert' ? 20 : 150 });
  });
});

describe('casual', () => {
  test("clears Arcade's first level in roughly half of its games", () => {
    const wins = seeds(200).filter((seed) => play('casual', { seed }).phase === 'won').length;
    expect(wins).toBeGreaterThan(80);
    expect(wins).toBeLessThan(120);
  });

  test("turns from a ghost that appears ahead, after a person's reaction time and now and then too late", () => {
    const delays = seeds(100).map((seed) => {
      const maze = drawn('#'.repeat(60), `#P${'.'.repeat(56)}G#`, '#'.repeat(60));
      const game = playing({ maze, tuning: { 'blinky.speed': 0 } });
      const bot = makeBot('casual', seed);
      const wantsBack = () => {
        const press = bot(game.state);
        if (press !== NONE) game.press(DIR_NAMES[press]);
        return DIR_NAMES[press] === 'left';
      };
      for (const _tick of seeds(100 + seed)) wantsBack() || game.run(1);
      game.put('blinky', Math.floor(game.see('pacman').x) + 5, 1, 'left');
      const ticks = game.ticksUntil(() => game.state.phase === 'dying' || wantsBack());
      return game.state.phase === 'dying' ? Infinity : ticks / 60;
    });
    const tooLate = delays.filter((delay) => delay === Infinity).length;
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(0.2);
    expect(tooLate).toBeGreaterThan(0);
    expect(tooLate).toBeLessThan(30);
  });
});

describe('expert', () => {
  test.each([1, 5, 21])('clears level %i without a death', (level) => {
    const deaths = [];
    const emit = (kind) => kind === 'caught' && deaths.push(kind);
    expect([play('expert', { level }, { emit }).phase, deaths]).toEqual(['won', []]);
  });

  test('makes up its mind even under rules in which Pac-Man cannot move', () => {
    const game = gameFor({ ...defaultSetup('arcade'), tuning: NO_GHOSTS });
    const levels = [{ ...game.rules.levels[0], pacmanSpeed: 0 }];
    const end = playGame({ ...game, rules: { ...game.rules, levels } }, 'expert', 200);
    expect(end).toMatchObject({ tick: 200, score: 0 });
  });

  test("does not see the game's coming random numbers", () => {
    const game = playing({ rules: 'proto', extras: ['lives'] });
    const [honest, fooled] = [makeBot('expert', 1), makeBot('expert', 1)];
    for (const _tick of seeds(1500)) {
      const press = honest(game.state);
      expect(fooled(Object.assign(copyState(game.state), { rng: 0 }))).toBe(press);
      if (press !== NONE) game.press(DIR_NAMES[press]);
      game.run(1);
    }
  });
});
