import {
  countOf,
  type Dir,
  DX,
  DY,
  type Exits,
  firstOf,
  has,
  opposite,
  rightOf,
  UP,
  without,
} from '../maze/direction.ts';
import { columnOf, type Maze, NO_UP, neighbour, rowOf, tileAt } from '../maze/maze.ts';
import { roll } from '../maze/random.ts';
import { type Aim, aimAtCorner, type Sketch, walk, wander } from './brains/brain.ts';
import { isChasing } from './elroy.ts';
import { stepsBetween } from './paths.ts';
import type { Ghost, State } from './state.ts';

const scratch: Aim = { way: 'wander', column: 0, row: 0 };

/** Hears each choice at a junction as it is made, for the lab. */
export interface Witness {
  /** An exit's distance from the target: in steps if the ghost walks, and otherwise in tiles. */
  weighed(dir: Dir, distance: number, aim: Readonly<Aim>): void;
  chose(state: State, ghost: Ghost, tile: number, options: Exits, exit: Dir): void;
}

let witness: Witness | null = null;

export function witnessChoices(play: () => void, by: Witness): void {
  witness = by;
  try {
    play();
  } finally {
    witness = null;
  }
}

export const homeTile = ({ maze }: State, ghost: Ghost): number =>
  maze.house ? tileAt(maze, maze.house.entrance) : ghost.startTile;

/** What the ghost is after at this moment. The result lasts until the next call. */
export function aimOf(state: State, ghost: Ghost, sketch?: Sketch): Readonly<Aim> {
  if (ghost.errand === 'returning') walk(scratch, state.maze, homeTile(state, ghost));
  else if (ghost.frightened) wander(scratch);
  else if (isChasing(state, ghost)) state.dials.ghosts[ghost.id].brain.chase(state, ghost, scratch, sketch);
  else aimAtCorner(state, ghost, scratch);
  return scratch;
}

function anyExit(state: State, options: Exits): Dir {
  let rest = options;
  for (let skip = roll(state, countOf(options)); skip > 0; skip--) rest &= rest - 1;
  return firstOf(rest);
}

function panickedExit(state: State, options: Exits): Dir {
  let dir = roll(state, 4) as Dir;
  while (!has(options, dir)) dir = rightOf(dir);
  return dir;
}

function nearestExit(maze: Maze, tile: number, options: Exits, aim: Aim): Dir {
  const walks = aim.way === 'walk';
  let best = firstOf(options);
  let least = 1 << 29;
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const dir = firstOf(rest);
    const across = columnOf(maze, tile) + DX[dir] - aim.column;
    const down = rowOf(maze, tile) + DY[dir] - aim.row;
    const distance = walks
      ? stepsBetween(maze, neighbour(maze, tile, dir), aim.row * maze.width + aim.column)
      : across * across + down * down;
    witness?.weighed(dir, walks ? distance : Math.sqrt(distance), aim);
    if (distance < least) {
      least = distance;
      best = dir;
    }
  }
  return best;
}

const isHunting = (ghost: Ghost): boolean => ghost.errand === 'roaming' && !ghost.frightened;

export const isBarredFromUp = (state: State, ghost: Ghost, tile: number): boolean =>
  (state.maze.traits[tile] & NO_UP) !== 0 && state.rules.forbidsUpTurns && isHunting(ghost);

/** The way that a ghost will leave `tile`, having come into it with this heading. */
export function chooseExit(state: State, ghost: Ghost, tile: number, heading: Dir): Dir {
  const { maze } = state;
  let options = without(maze.exits[tile], opposite(heading));
  if (options === 0) return opposite(heading);
  if (isBarredFromUp(state, ghost, tile)) options = without(options, UP) || options;
  if (countOf(options) === 1) return firstOf(options);
  const exit = pickExit(state, ghost, tile, options);
  witness?.chose(state, ghost, tile, options, exit);
  return exit;
}

function pickExit(state: State, ghost: Ghost, tile: number, options: Exits): Dir {
  if (ghost.frightened) return panickedExit(state, options);
  const { randomPercent } = state.dials.ghosts[ghost.id];
  if (randomPercent > 0 && isHunting(ghost) && roll(state, 100) < randomPercent)
    return anyExit(state, options);
  const aim = aimOf(state, ghost);
  return aim.way === 'wander' ? anyExit(state, options) : nearestExit(state.maze, tile, options, aim);
}

/** A ghost decides one tile ahead. */
export function planAhead(state: State, ghost: Ghost, exit: Dir): void {
  ghost.exit = exit;
  ghost.nextExit = chooseExit(state, ghost, neighbour(state.maze, ghost.tile, exit), exit);
}
