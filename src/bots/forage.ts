import { type Dir, has, leftOf, opposite, rightOf } from '../maze/direction.ts';
import { neighbour } from '../maze/maze.ts';
import { Flood } from '../sim/flood.ts';
import { toTiles } from '../sim/motion.ts';
import { isUneaten } from '../sim/pellets.ts';
import { NONE, type State } from '../sim/state.ts';

/** How many steps out of his way each prize is worth, beside a dot. */
const GHOST_PULL = 12;
const FRUIT_PULL = 12;
const POWER_UP_PULL = 6;
/** About how long it takes to gain a tile on a blue ghost. */
const TICKS_TO_GAIN = 20;
const NO_PRIZE = -1;

/** A route's first move, and where it ends. */
export interface Lead {
  dir: Dir;
  tile: number;
  /** Otherwise it ends as far off as he can get. */
  hasPrize: boolean;
}

/** Whether he dares to be on this tile after this many steps. */
export type Dares = (tile: number, steps: number) => boolean;

const flood = new Flood();

/** Straight on first and turning back last, which is how he breaks ties. */
export const waysFrom = (dir: Dir): Dir[] => [dir, leftOf(dir), rightOf(dir), opposite(dir)];

function pullOf(state: State, tile: number, steps: number): number {
  const { maze, ghosts } = state;
  if (steps * TICKS_TO_GAIN < state.frightTicks) {
    for (const ghost of ghosts) {
      if (ghost.tile === tile && ghost.frightened && ghost.graceTicks === 0) return GHOST_PULL;
    }
  }
  if (state.fruitTicks > 0 && tile === toTiles(state.fruitY) * maze.width + toTiles(state.fruitX)) {
    return FRUIT_PULL;
  }
  if (state.powerUps.includes(tile)) return POWER_UP_PULL;
  const pellet = maze.pelletAt[tile];
  return pellet >= 0 && isUneaten(state.pellets, pellet) ? 0 : NO_PRIZE;
}

function strongestPull({ frightTicks, fruitTicks, powerUps }: State): number {
  if (frightTicks > 0) return GHOST_PULL;
  if (fruitTicks > 0) return FRUIT_PULL;
  return powerUps.length > 0 ? POWER_UP_PULL : 0;
}

/** The way to the most tempting prize that he dares to go for, or null if he dares not move. */
export function forage(state: State, dares: Dares): Lead | null {
  const { maze, pacman } = state;
  const pull = strongestPull(state);
  flood.clear();
  flood.reach(pacman.tile, 0, pacman.dir);
  for (const dir of waysFrom(pacman.dir)) {
    if (has(maze.exits[pacman.tile], dir)) flood.reach(neighbour(maze, pacman.tile, dir), 1, dir);
  }
  let goal = NONE;
  let least = Infinity;
  for (let index = 1; index < flood.size; index++) {
    const tile = flood.tiles[index];
    const steps = flood.steps[tile];
    if (steps - pull >= least) break;
    if (!dares(tile, steps)) continue;
    const worth = pullOf(state, tile, steps);
    if (worth !== NO_PRIZE && steps - worth < least) {
      least = steps - worth;
      goal = tile;
    } else if (least === Infinity) goal = tile;
    flood.spread(maze, tile);
  }
  return goal === NONE ? null : { dir: flood.labels[goal] as Dir, tile: goal, hasPrize: least < Infinity };
}
