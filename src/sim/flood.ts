import { type Dir, type Exits, firstOf, opposite, without } from '../maze/direction.ts';
import { MAX_SIDE } from '../maze/limits.ts';
import { type Maze, neighbour } from '../maze/maze.ts';

export const MAX_TILES = MAX_SIDE * MAX_SIDE;
/** In place of a heading, for a source that may turn back. */
export const ANY_WAY = 4;

/**
 * A breadth-first walk along the corridors, which its user drives and may stop at any point.
 * It allocates nothing and costs only what it reaches, however large the maze.
 */
export class Flood {
  /** The first `size` are the tiles reached, nearest first. */
  readonly tiles = new Uint16Array(MAX_TILES);
  size = 0;
  /** By tile: the steps taken to it, or -1. */
  readonly steps = new Int32Array(MAX_TILES).fill(-1);
  /** By tile: the label of the source from which it was reached. */
  readonly labels = new Uint8Array(MAX_TILES);

  clear(): void {
    while (this.size > 0) this.steps[this.tiles[--this.size]] = -1;
  }

  reach(tile: number, steps: number, label: number): void {
    if (this.steps[tile] >= 0) return;
    this.steps[tile] = steps;
    this.labels[tile] = label;
    this.tiles[this.size++] = tile;
  }

  spread(maze: Maze, tile: number, exits: Exits = maze.exits[tile]): void {
    for (let rest = exits; rest !== 0; rest &= rest - 1) {
      this.reach(neighbour(maze, tile, firstOf(rest)), this.steps[tile] + 1, this.labels[tile]);
    }
  }

  /** Spreads out to `mostSteps`. Each source's label is its heading: like a ghost, it does not turn back. */
  fill(maze: Maze, mostSteps: number): void {
    for (let index = 0; index < this.size; index++) {
      const tile = this.tiles[index];
      if (this.steps[tile] >= mostSteps) return;
      const exits = maze.exits[tile];
      const isHeaded = this.steps[tile] === 0 && this.labels[tile] !== ANY_WAY;
      this.spread(maze, tile, (isHeaded && without(exits, opposite(this.labels[tile] as Dir))) || exits);
    }
  }
}
