import { type Dir, opposite } from '../maze/direction.ts';
import { neighbour } from '../maze/maze.ts';
import { Flood } from '../sim/flood.ts';
import { toTiles } from '../sim/motion.ts';
import { isUneaten } from '../sim/pellets.ts';
import type { State } from '../sim/state.ts';
import { waysOn } from './bot.ts';

/** How many steps out of his way each prize is worth, beside a dot. */
const GHOST_PULL = 12;
const FRUIT_PULL = 12;
const POWER_UP_PULL = 6;
const NO_PRIZE = -1;
/** About how long it takes to gain a tile on a blue ghost. */
const TICKS_TO_GAIN = 20;

const flood = new Flood();

/** Fruit can lie between two tiles. Both lure him, so that he crosses from one to the other. */
function isByFruit({ maze, fruitX, fruitY }: State, tile: number): boolean {
  const column = tile - toTiles(fruitY) * maze.width;
  return column === toTiles(fruitX) || column === toTiles(fruitX - 1);
}

function pullOf(state: State, tile: number, steps: number): number {
  if (steps * TICKS_TO_GAIN < state.frightTicks) {
    for (const ghost of state.ghosts) {
      if (ghost.tile === tile && ghost.frightened && ghost.graceTicks === 0) return GHOST_PULL;
    }
  }
  if (state.fruitTicks > 0 && isByFruit(state, tile)) return FRUIT_PULL;
  if (state.powerUps.includes(tile)) return POWER_UP_PULL;
  const pellet = state.maze.pelletAt[tile];
  return pellet >= 0 && isUneaten(state.pellets, pellet) ? 0 : NO_PRIZE;
}

function strongestPull({ frightTicks, fruitTicks, powerUps }: State): number {
  if (frightTicks > 0) return GHOST_PULL;
  if (fruitTicks > 0) return FRUIT_PULL;
  return powerUps.length > 0 ? POWER_UP_PULL : 0;
}

/**
 * The way to the most tempting prize, or with none to be had, to the farthest tile.
 * `dares` says whether he may be on a tile after so many steps.
 */
export function forage(
  state: State,
  mayTurnBack: boolean,
  dares: (tile: number, steps: number) => boolean = () => true,
): Dir {
  const { maze, pacman } = state;
  const ways = waysOn(state);
  if (!mayTurnBack && ways.length > 1 && ways.at(-1) === opposite(pacman.dir)) ways.pop();
  flood.clear();
  flood.reach(pacman.tile, 0, pacman.dir);
  for (const dir of ways) flood.reach(neighbour(maze, pacman.tile, dir), 1, dir);

  const mostPull = strongestPull(state);
  let goal = flood.tiles[1];
  let least = Infinity;
  for (let index = 1; index < flood.size; index++) {
    const tile = flood.tiles[index];
    const steps = flood.steps[tile];
    if (steps - mostPull >= least) break;
    if (!dares(tile, steps)) continue;
    const pull = pullOf(state, tile, steps);
    const cost = pull === NO_PRIZE ? Infinity : steps - pull;
    if (cost < least || least === Infinity) {
      least = cost;
      goal = tile;
    }
    flood.spread(maze, tile);
  }
  return flood.labels[goal] as Dir;
}
