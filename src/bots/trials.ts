import type { Emit } from '../sim/events.ts';
import { toTiles } from '../sim/motion.ts';
import { GHOST_NAMES, type GhostName } from '../sim/names.ts';
import type { Game } from '../sim/round.ts';
import type { BotName } from './names.ts';
import { DEFAULT_MAX_TICKS, playGame, type Result, resultOf, type Watcher } from './play.ts';
import { type Estimate, estimateMean, estimateRate, type Histogram, histogramOf } from './statistics.ts';

/** One game's outcome. It is plain data. */
export interface Trial extends Result {
  /** It cleared its first board. */
  cleared: boolean;
  deaths: { ghost: GhostName; tile: number }[];
}

export interface Summary {
  games: number;
  /** From 0 to 1. */
  clearRate: Estimate;
  score: Estimate;
  /** Deaths a game. */
  deaths: Estimate;
  histogram: Histogram;
  catches: Record<GhostName, number>;
  deathsByTile: Map<number, number>;
}

/** Plays the game as it is given: for a one-level trial, make it from a setup with `boards: 1`. */
export function playTrial(
  game: Game,
  bot: BotName | null,
  maxTicks = DEFAULT_MAX_TICKS,
  watcher: Omit<Watcher, 'emit'> = {},
): Trial {
  const deaths: Trial['deaths'] = [];
  let level = game.level;
  const emit: Emit = (kind, x, y, value) => {
    if (kind === 'ready') level = value;
    if (kind !== 'caught') return;
    deaths.push({ ghost: GHOST_NAMES[value], tile: toTiles(y) * game.mazeFor(level).width + toTiles(x) });
  };
  const state = playGame(game, bot, maxTicks, { ...watcher, emit });
  return { ...resultOf(game.seed, state), cleared: state.boardsCleared > 0, deaths };
}

/** To compare two summaries bin for bin, give both the best score of either as `topScore`. */
export function summarise(trials: readonly Trial[], topScore = 0): Summary {
  const scores = trials.map(({ score }) => score);
  const catches = { blinky: 0, pinky: 0, inky: 0, clyde: 0 };
  const deathsByTile = new Map<number, number>();
  for (const { ghost, tile } of trials.flatMap(({ deaths }) => deaths)) {
    catches[ghost]++;
    deathsByTile.set(tile, (deathsByTile.get(tile) ?? 0) + 1);
  }
  const top = scores.reduce((best, score) => Math.max(best, score), topScore);
  return {
    games: trials.length,
    clearRate: estimateRate(trials.filter(({ cleared }) => cleared).length, trials.length),
    score: estimateMean(scores),
    deaths: estimateMean(trials.map(({ deaths }) => deaths.length)),
    histogram: histogramOf(scores, top),
    catches,
    deathsByTile,
  };
}
