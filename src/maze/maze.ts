import type { Dir } from './direction.ts';

export const WALL = 0;
export const FLOOR = 1;
export const DOT = 2;
export const ENERGIZER = 3;
export const DOOR = 4;
export const HOUSE = 5;

/** Ghosts crawl here. */
export const SLOW = 1;
/** Ghosts in scatter or chase may not turn up here. */
export const NO_UP = 2;
/** Pac-Man can walk here from his start. */
export const REACHABLE = 4;

/** A place in tiles from the top left, in whole eighths. A tile's centre ends in .5. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Straight, clear lines join the entrance to the centre, and the centre to each seat. */
export interface House {
  /** In the corridor outside the door: on a tile's centre, or between two tiles for a door two wide. */
  readonly entrance: Spot;
  readonly centre: Spot;
  /** Where Blinky, Pinky, Inky and Clyde wait and revive. */
  readonly seats: readonly Spot[];
  /** How far a waiting ghost bobs above and below its seat, in tiles. */
  readonly bob: number;
}

/** A playable maze. It is plain data and never changes. A tile is numbered `row * width + column`. */
export interface Maze {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** WALL, FLOOR, DOT, ENERGIZER, DOOR or HOUSE, by tile. */
  readonly cells: Uint8Array;
  /** By tile, the ways on to another corridor tile, tunnels included. The door is never one. */
  readonly exits: Uint8Array;
  /** The tile beside each tile, at `tile * 4 + dir`, wrapping at the edges. */
  readonly neighbours: Int32Array;
  /** SLOW, NO_UP and REACHABLE bits, by tile. */
  readonly traits: Uint8Array;
  /** The tile of each pellet (a dot or an energizer), in reading order. There is at least one. */
  readonly pellets: Int32Array;
  /** By tile, its index in `pellets`, or -1. */
  readonly pelletAt: Int32Array;
  /** Both are on a tile's centre, or between two corridor tiles side by side. */
  readonly pacman: Spot;
  readonly fruit: Spot;
  /** How many ghosts the maze asks for, at most four; null leaves it to the rule set. */
  readonly ghostCount: number | null;
  /** Four corridor tiles' centres, where the ghosts start if there is no house. */
  readonly ghostStarts: readonly Spot[];
  /** Pac-Man can always reach its entrance. */
  readonly house: House | null;
}

export const columnOf = (maze: Maze, tile: number): number => tile % maze.width;
export const rowOf = (maze: Maze, tile: number): number => (tile / maze.width) | 0;
export const tileAt = (maze: Maze, spot: Spot): number => (spot.y | 0) * maze.width + (spot.x | 0);
export const neighbour = (maze: Maze, tile: number, dir: Dir): number => maze.neighbours[tile * 4 + dir];
export const centreOf = (maze: Maze, tile: number): Spot => ({
  x: columnOf(maze, tile) + 0.5,
  y: rowOf(maze, tile) + 0.5,
});
