import type { Dir } from '../maze/direction.ts';
import { steer } from '../sim/commands.ts';
import { copyState, type State } from '../sim/state.ts';
import { tick } from '../sim/tick.ts';
import { waysOn } from './bot.ts';

/** The longest-lived route that a search found. */
export interface Escape {
  /** The exit to take from each tile in turn. */
  moves: Dir[];
  /** How many ticks short of the horizon it ends; 0 if he lives. */
  shortfall: number;
  /** The dice were rolled on the way, so the real game may go otherwise. */
  chancy: boolean;
}

export interface Effort {
  horizonTicks: number;
  /** The search gives up once it has played this many ticks. */
  budgetTicks: number;
}

/** Two visits to a tile this close in time count as one, which keeps a doomed search small. */
const MOMENT_TICKS = 4;

export const startingWith = (first: Dir | undefined, ways: Dir[]): Dir[] =>
  first !== undefined && ways.includes(first) ? [first, ...ways.filter((way) => way !== first)] : ways;

function crossTile(state: State, dir: Dir, mostTicks: number): void {
  const { tile } = state.pacman;
  const lastTick = state.tick + mostTicks;
  steer(state, 'pacman', dir);
  while (state.phase === 'playing' && state.pacman.tile === tile && state.tick < lastTick) {
    // Nothing happens in a freeze, so there is no need to sit through it.
    state.freezeTicks = 0;
    tick(state);
  }
}

/**
 * Plays ahead, depth first, for a route on which Pac-Man lives to the horizon or clears the maze.
 * It always makes the hint's first move, and tries the rest of the hint before anything else.
 */
export function findEscape(start: State, hint: Dir[], { horizonTicks, budgetTicks }: Effort): Escape {
  const best: Escape = { moves: [hint[0]], shortfall: horizonTicks, chancy: false };
  const moves: Dir[] = [];
  const visits = new Set<number>();
  let spentTicks = 0;

  function explore(from: State, dir: Dir, onHint: boolean): void {
    const state = copyState(from);
    crossTile(state, dir, budgetTicks);
    spentTicks += state.tick - from.tick;
    best.chancy ||= state.rng !== start.rng;
    moves.push(dir);

    const lived = state.tick - start.tick;
    const caught = state.phase === 'dying';
    const shortfall = state.phase === 'cleared' ? 0 : Math.max(caught ? 1 : 0, horizonTicks - lived);
    if (shortfall < best.shortfall) {
      best.shortfall = shortfall;
      best.moves = moves.slice();
    }

    const visit = Math.floor(lived / MOMENT_TICKS) * state.maze.cells.length + state.pacman.tile;
    if (!caught && !visits.has(visit)) {
      visits.add(visit);
      const hinted = onHint ? hint.at(moves.length) : undefined;
      for (const way of startingWith(hinted, waysOn(state))) {
        if (best.shortfall > 0 && spentTicks < budgetTicks) explore(state, way, way === hinted);
      }
    }
    moves.pop();
  }

  explore(start, hint[0], true);
  return best;
}
