import type { Dir } from '../maze/direction.ts';
import { steer } from '../sim/commands.ts';
import type { Emit } from '../sim/events.ts';
import type { Phase } from '../sim/names.ts';
import { type Game, newGame } from '../sim/round.ts';
import { isOver, NONE, type State } from '../sim/state.ts';
import { tick } from '../sim/tick.ts';
import { seconds } from '../sim/units.ts';
import { makeBot } from './index.ts';
import type { BotName } from './names.ts';

/** An hour of play. */
export const DEFAULT_MAX_TICKS = seconds(3600);

export interface Watcher {
  emit?: Emit;
  /** `tick` is the state's when the press is made, before the tick that it steers. */
  pressed?(tick: number, dir: Dir): void;
  ticked?(state: State): void;
}

export interface Result {
  seed: number;
  score: number;
  level: number;
  ticks: number;
  phase: Phase;
}

/** Plays to the end, or for `maxTicks`. The bot takes the game's seed; with none, nobody steers. */
export function playGame(game: Game, name: BotName | null, maxTicks: number, watcher: Watcher = {}): State {
  const state = newGame(game, watcher.emit);
  const bot = name && makeBot(name, game.seed);
  while (state.tick < maxTicks && !isOver(state)) {
    const press = bot ? bot(state) : NONE;
    if (press !== NONE) {
      watcher.pressed?.(state.tick, press);
      steer(state, 'pacman', press);
    }
    tick(state, watcher.emit);
    watcher.ticked?.(state);
  }
  return state;
}

export const resultOf = (seed: number, { score, level, tick: ticks, phase }: State): Result => ({
  seed,
  score,
  level,
  ticks,
  phase,
});
