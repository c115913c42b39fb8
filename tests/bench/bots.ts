import { makeBot } from '../../src/bots/index.ts';
import { playGame } from '../../src/bots/play.ts';
import { playTrial } from '../../src/bots/trials.ts';
import { steer } from '../../src/sim/commands.ts';
import { gameFor, gamesFor } from '../../src/sim/prepare.ts';
import { newGame } from '../../src/sim/round.ts';
import { defaultSetup, parseExtras } from '../../src/sim/setup.ts';
import { isOver, NONE } from '../../src/sim/state.ts';
import { tick } from '../../src/sim/tick.ts';
import { seconds, TICKS_PER_SECOND } from '../../src/sim/units.ts';
import { everyGhost, seeds } from '../sim/table.ts';
import { cpuSecondsOf, largestMaze } from './simulation.ts';
import { quantile } from './timing.ts';

/** Tune the bots on other seeds than these, or the figures will flatter them. */
const unseenSeeds = (count) => seeds(count, 900_001);
const LAST_LEVEL = 40;

const arcade = (choices) => ({ ...defaultSetup('arcade'), ...choices });
const percentOf = (trials, counts) => (100 * trials.filter(counts).length) / trials.length;

function firstLevels(bot, games, tuning = {}) {
  const gameWith = gamesFor(arcade({ boards: 1, tuning }));
  return unseenSeeds(games).map((seed) => playTrial(gameWith(seed), bot));
}

function casualRows() {
  let trials = [];
  const spent = cpuSecondsOf(() => {
    trials = firstLevels('casual', 400);
  });
  const lossRate = (played) => percentOf(played, ({ cleared }) => !cleared);
  const againstPincer = lossRate(firstLevels('casual', 400, everyGhost('brain', 'pincer')));
  return [
    { what: 'casual: 400 first-level games', value: spent, unit: 's', atMost: 3 },
    { what: 'casual: share of them lost, meant to be about half', value: lossRate(trials), unit: '%' },
    {
      what: 'casual: share lost to pincer ghosts of the same speed',
      value: againstPincer,
      unit: '%',
      // Three standard errors of the difference.
      atLeast: lossRate(trials) + 10,
    },
  ];
}

function expertRows() {
  const flawless = percentOf(firstLevels('expert', 100), ({ cleared, deaths }) => cleared && !deaths.length);
  const gameWith = gamesFor(arcade({ boards: LAST_LEVEL }));
  const levels = unseenSeeds(10).map((seed) => playGame(gameWith(seed), 'expert', Infinity).level);
  return [
    { what: 'expert: first levels cleared without a death, of 100', value: flawless, unit: '%', atLeast: 98 },
    {
      what: `expert: median level reached in 10 games, stopping at ${LAST_LEVEL}`,
      value: quantile(levels, 0.5),
      unit: '',
      atLeast: 21,
    },
  ];
}

function decisionTimes(game) {
  const state = newGame(game);
  const bot = makeBot('expert', game.seed);
  const times = [];
  while (state.tick < seconds(300) && !isOver(state)) {
    const startedAt = performance.now();
    const press = bot(state);
    times.push(performance.now() - startedAt);
    if (press !== NONE) steer(state, 'pacman', press);
    tick(state);
  }
  return times;
}

/** The game is the same each time, so the best of three takes out the machine's hiccups but no hard decision. */
function slowestDecision(where, choices) {
  const game = gameFor(arcade(choices));
  const runs = seeds(3).map(() => decisionTimes(game));
  const times = runs[0].map((_, index) => Math.min(...runs.map((run) => run[index])));
  return {
    what: `expert: slowest decision in 5 minutes, ${where}`,
    value: quantile(times, 1),
    unit: 'ms',
    atMost: 1000 / TICKS_PER_SECOND,
  };
}

export function bots() {
  const maze = largestMaze();
  const chasing = (brain) => ({ ...everyGhost('brain', brain), 'ghosts.mode': 'chase' });
  return [
    ...casualRows(),
    ...expertRows(),
    slowestDecision('arcade maze', {}),
    slowestDecision('arcade maze, pincer ghosts', { tuning: chasing('pincer') }),
    slowestDecision('256x256', { maze }),
    slowestDecision('256x256, shortest-path ghosts', { maze, tuning: chasing('shortest') }),
    slowestDecision('256x256, Proto with all extras', {
      rules: 'proto',
      extras: parseExtras('proto', 'all'),
      maze,
    }),
    slowestDecision('256x256, pincer ghosts', { maze, tuning: chasing('pincer') }),
  ];
}
