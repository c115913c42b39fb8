import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeBot } from '../../src/bots/index.ts';
import { roll } from '../../src/maze/random.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { applyCommand, steer } from '../../src/sim/commands.ts';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { observe } from '../../src/sim/observe.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { newGame } from '../../src/sim/round.ts';
import { RULE_SETS } from '../../src/sim/rule-sets.ts';
import { copyState, isOver, NONE } from '../../src/sim/state.ts';
import { tick } from '../../src/sim/tick.ts';
import { anyMaze } from '../maze/arbitraries.ts';
import { anyCommand, anySetup, fingerprint } from '../replay/games.ts';
import { Auditor } from './invariants.ts';

/** For the long soak: SOAK=1 npx vitest run tests/sim/soak */
const SOAK_TICKS = process.env.SOAK === '1' ? 100_000_000 : 400_000;
const MOST_TICKS_A_GAME = 6000;

/** A rule set is data, so one made from parts of the four must play as soundly as they do. */
const anyMixture = fc.record(
  Object.fromEntries(
    Object.keys(RULE_SETS.arcade.rules).map((key) => [
      key,
      key === 'steered'
        ? fc.subarray([...GHOST_NAMES])
        : fc.constantFrom(...Object.values(RULE_SETS).map(({ rules }) => rules[key])),
    ]),
  ),
);

const anyGame = fc.record({
  setup: anySetup,
  drawn: fc.option(anyMaze.map(writeMaze), { freq: 4 }),
  borrowed: fc.option(anyMixture, { freq: 2 }),
  bot: fc.constantFrom('random', 'casual'),
  commands: fc.array(anyCommand, { minLength: 60, maxLength: 60 }),
  ticksPerCommand: fc.constantFrom(3, 30, 300),
});

/** Gives the game's first state, and a function that plays one tick of it on any state. */
function deal({ setup, drawn, borrowed, bot, commands, ticksPerCommand }, emit) {
  const game = gameFor(drawn ? { ...setup, maze: { text: drawn } } : setup);
  const state = newGame({ ...game, rules: borrowed ?? game.rules }, emit);
  const pilot = makeBot(bot, setup.seed);
  const dice = { rng: setup.seed };
  const playTick = (...states) => {
    const press = pilot(states[0]);
    const command = roll(dice, ticksPerCommand) === 0 ? commands[roll(dice, commands.length)] : null;
    // A jump starts the board afresh, so too many would keep the game from getting anywhere.
    const skipped = command?.type === 'level' && roll(dice, 1000) > ticksPerCommand;
    for (const each of states) {
      if (press !== NONE) steer(each, 'pacman', press);
      if (command && !skipped) applyCommand(each, command, emit);
      tick(each, emit);
    }
  };
  return { state, playTick };
}

test(
  'every invariant holds under random input and tuning, across rule sets and mazes',
  () => {
    const happened = new Set();
    let ticks = 0;
    const holds = fc.property(anyGame, (game) => {
      const auditor = new Auditor();
      const { state, playTick } = deal(game, (kind, x, y, value) => {
        happened.add(kind);
        auditor.emit(kind, x, y, value);
      });
      while (!isOver(state) && state.tick < MOST_TICKS_A_GAME) {
        playTick(state);
        auditor.check(state);
      }
      ticks += state.tick;
    });
    for (let seed = 1; ticks < SOAK_TICKS; seed++)
      fc.assert(holds, { seed, numRuns: 20, endOnFailure: true });
    expect([...happened]).toEqual(
      expect.arrayContaining(['ghostEaten', 'revived', 'sentBack', 'shield', 'fruit', 'won', 'lost']),
    );
  },
  60_000 + SOAK_TICKS / 10,
);

test('a copied state plays on identically, and leaves the original alone', () => {
  const agrees = fc.property(anyGame, fc.nat(1500), (game, copyAt) => {
    const { state, playTick } = deal(game);
    for (let ticks = 0; ticks < copyAt; ticks++) playTick(state);
    const before = fingerprint(state);
    const stray = copyState(state);
    for (let ticks = 0; ticks < 300; ticks++) tick(stray);
    observe(state);
    expect(fingerprint(state)).toBe(before);

    const copy = copyState(state);
    expect(fingerprint(copy)).toBe(before);
    for (let ticks = 0; ticks < 600; ticks++) playTick(state, copy);
    expect(fingerprint(copy)).toBe(fingerprint(state));
  });
  fc.assert(agrees, { seed: 1, numRuns: 60 });
});
