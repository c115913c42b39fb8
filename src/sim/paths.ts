import { stepsTo, UNREACHABLE } from '../maze/distances.ts';
import { columnOf, type Maze, rowOf } from '../maze/maze.ts';
import { ANY_WAY, Flood } from './flood.ts';

/** On a maze of up to this many tiles, `stepsTo` keeps every distance that it has worked out. */
const SMALL_MAZE_TILES = 2000;
const NEAR_TILES = 40;

/** The latest search, which a call with the same goal takes up where it stopped. */
const flood = new Flood();
let floodedMaze: Maze | null = null;
let spreadCount = 0;

const isNear = (maze: Maze, tile: number, goal: number): boolean =>
  Math.abs(columnOf(maze, tile) - columnOf(maze, goal)) + Math.abs(rowOf(maze, tile) - rowOf(maze, goal)) <
  NEAR_TILES;

/** The length of the shortest walk. For a chase at close quarters, it searches only that part of a large maze. */
export function stepsBetween(maze: Maze, tile: number, goal: number): number {
  if (maze.cells.length <= SMALL_MAZE_TILES || !isNear(maze, tile, goal)) return stepsTo(maze, goal)[tile];
  if (maze !== floodedMaze || flood.tiles[0] !== goal) {
    floodedMaze = maze;
    spreadCount = 0;
    flood.clear();
    flood.reach(goal, 0, ANY_WAY);
  }
  while (flood.steps[tile] < 0 && spreadCount < flood.size) flood.spread(maze, flood.tiles[spreadCount++]);
  return flood.steps[tile] < 0 ? UNREACHABLE : flood.steps[tile];
}
