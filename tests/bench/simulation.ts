import { GCProfiler, getHeapStatistics } from 'node:v8';
import { makeBot } from '../../src/bots/index.ts';
import { playGame } from '../../src/bots/play.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { steer } from '../../src/sim/commands.ts';
import { gameFor, gamesFor } from '../../src/sim/prepare.ts';
import { newGame } from '../../src/sim/round.ts';
import { RULE_SET_NAMES, RULE_SETS } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { NONE } from '../../src/sim/state.ts';
import { tick } from '../../src/sim/tick.ts';
import { seconds } from '../../src/sim/units.ts';
import { everyGhost, INVINCIBLE, seeds } from '../sim/table.ts';
import { quantile } from './timing.ts';

const TICKS_A_RUN = 1_000_000;
const RUNS = 9;
const TARGET_MILLIONS = 4.5;

export const largestMaze = () => ({ text: writeMaze(generateMaze(1, 256, 256)) });

/** Processor time, which other programs on the machine disturb less than they do the clock. */
export function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function millionsASecond(playTicks) {
  let ticks = 0;
  const spent = cpuSecondsOf(() => {
    while (ticks < TICKS_A_RUN) ticks += playTicks();
  });
  return ticks / spent / 1e6;
}

/** One game after another, from set-up to the end, with their pauses for "Ready!" and for dying. */
function wholeGames(rules) {
  const gameWith = gamesFor(defaultSetup(rules));
  let seed = 0;
  return () => playGame(gameWith(++seed), 'random', Infinity).tick;
}

/** A game without deaths or a last level, so that everyone moves in nearly every tick. */
function endlessGame(setup, ticks) {
  const state = newGame(gameFor({ ...setup, boards: 0, tuning: { ...setup.tuning, ...INVINCIBLE } }));
  const bot = makeBot('random', 1);
  return () => {
    for (let left = ticks; left > 0; left--) {
      const press = bot(state);
      if (press !== NONE) steer(state, 'pacman', press);
      tick(state);
    }
    return ticks;
  };
}

function bytesAllocatedBy(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, gc) => sum + used(gc.beforeGC) - used(gc.afterGC), grown);
}

/** The loads take turns, so that all of them meet the same warmed-up code and the same noise. */
function medianSpeeds(loads) {
  const runs = seeds(RUNS).map(() => loads.map(millionsASecond));
  const speedsOf = (index) => runs.map((run) => run[index]);
  return loads.map((_, index) => quantile(speedsOf(index), 0.5));
}

function speedRows(how, loads) {
  const [arcade, ...others] = medianSpeeds(loads);
  return [
    { what: `Arcade, random input, ${how}`, value: arcade, unit: 'M ticks/s', atLeast: TARGET_MILLIONS },
    ...others.map((speed, index) => ({
      what: `  ${RULE_SETS[RULE_SET_NAMES[index + 1]].label}: time per tick, against Arcade`,
      value: arcade / speed,
      unit: 'times',
      atMost: 1.5,
    })),
  ];
}

function largestMazeRow(maze, brain) {
  const tuning = { ...everyGhost('brain', brain), 'ghosts.mode': 'chase' };
  const game = gameFor({ ...defaultSetup('arcade'), maze, tuning: { ...tuning, ...INVINCIBLE } });
  // The casual bot keeps moving on to new tiles, so the ghosts always need a new path.
  let ticks = 0;
  const spent = cpuSecondsOf(() => {
    ticks = playGame(game, 'casual', seconds(600)).tick;
  });
  return {
    what: `256x256 maze, ${brain} ghosts: top game speed`,
    value: ticks / seconds(1) / spent,
    unit: 'x',
    atLeast: 8,
  };
}

export function simulation() {
  const endless = RULE_SET_NAMES.map((rules) => endlessGame(defaultSetup(rules), TICKS_A_RUN));
  const maze = largestMaze();
  return [
    ...speedRows('whole games', RULE_SET_NAMES.map(wholeGames)),
    ...speedRows('always in play', endless),
    ...RULE_SET_NAMES.map((rules, index) => ({
      what: `${RULE_SETS[rules].label}: allocation per tick, new levels included`,
      value: bytesAllocatedBy(endless[index]) / TICKS_A_RUN,
      unit: 'bytes',
      atMost: 1,
    })),
    ...['shortest', 'pincer'].map((brain) => largestMazeRow(maze, brain)),
  ];
}
