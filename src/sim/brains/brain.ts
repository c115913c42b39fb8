import { DX, DY, UP } from '../../maze/direction.ts';
import { columnOf, type Maze, rowOf } from '../../maze/maze.ts';
import type { Ghost, State } from '../state.ts';

/** What a ghost is after. One object is filled in again and again, so that thinking allocates nothing. */
export interface Aim {
  /** `beeline` takes the exit nearest the target as the crow flies; `walk` follows the shortest path. */
  way: 'beeline' | 'walk' | 'wander';
  column: number;
  row: number;
}

/** Lets a brain show its working in the overlays. Places are columns and rows. */
export interface Sketch {
  line(fromColumn: number, fromRow: number, toColumn: number, toRow: number): void;
  circle(column: number, row: number, radius: number): void;
}

export interface Brain {
  readonly label: string;
  readonly help: string;
  /** The tunables that it reads, beyond those of every ghost. */
  readonly knobs: readonly ('lookAhead' | 'shyRadius' | 'sightRadius')[];
  /** Fills in `aim`. It must leave the state as it is. */
  chase(state: State, ghost: Ghost, aim: Aim, sketch?: Sketch): void;
}

export function beeline(aim: Aim, column: number, row: number): void {
  aim.way = 'beeline';
  aim.column = column;
  aim.row = row;
}

export function walk(aim: Aim, maze: Maze, tile: number): void {
  aim.way = 'walk';
  aim.column = columnOf(maze, tile);
  aim.row = rowOf(maze, tile);
}

export function wander(aim: Aim): void {
  aim.way = 'wander';
}

export function aimAtCorner({ dials }: State, ghost: Ghost, aim: Aim): void {
  beeline(aim, dials.ghosts[ghost.id].cornerColumn, dials.ghosts[ghost.id].cornerRow);
}

/** Aims this many tiles in front of Pac-Man. */
export function aimAhead({ maze, pacman, dials }: State, tiles: number, aim: Aim, sketch?: Sketch): void {
  const column = columnOf(maze, pacman.tile);
  const row = rowOf(maze, pacman.tile);
  const overflow = dials.overflow && pacman.dir === UP ? tiles : 0;
  beeline(aim, (column + DX[pacman.dir] * tiles - overflow) | 0, (row + DY[pacman.dir] * tiles) | 0);
  if (tiles > 0) sketch?.line(column, row, aim.column + overflow, aim.row);
  if (overflow > 0) sketch?.line(column, aim.row, aim.column, aim.row);
}
