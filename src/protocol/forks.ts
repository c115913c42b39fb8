import { DIRS, has } from '../maze/direction.ts';
import { columnOf, rowOf } from '../maze/maze.ts';
import { witnessChoices } from '../sim/choice.ts';
import type { Fork } from './messages.ts';

/** The choices that each ghost makes while `play` runs, by its id and in order. */
export function forksDuring(play: () => void): Fork[][] {
  const forks: Fork[][] = [[], [], [], []];
  let distances: number[] = [];
  let target: Fork['target'] = null;
  witnessChoices(play, {
    weighed(dir, distance, { column, row }): void {
      distances[dir] = distance;
      target = [column, row];
    },
    chose({ maze }, ghost, tile, options, chosen): void {
      const exits = DIRS.filter((dir) => has(options, dir)).map((dir) => ({ dir, distance: distances[dir] }));
      forks[ghost.id].push({ at: [columnOf(maze, tile), rowOf(maze, tile)], target, exits, chosen });
      [distances, target] = [[], null];
    },
  });
  return forks;
}
