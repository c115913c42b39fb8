import { DIRS, has } from '../../maze/direction.ts';
import { type Maze, neighbour } from '../../maze/maze.ts';

const SPILL = 0.5;

/** Deaths by tile, each spilling along the corridor, so that a dangerous stretch outshines one unlucky tile. */
export function heatOf(maze: Maze, deathsByTile: ReadonlyMap<number, number>): Float32Array {
  const heat = new Float32Array(maze.cells.length);
  for (const [tile, deaths] of deathsByTile) {
    heat[tile] += deaths;
    for (const dir of DIRS)
      if (has(maze.exits[tile], dir)) heat[neighbour(maze, tile, dir)] += deaths * SPILL;
  }
  return heat;
}
