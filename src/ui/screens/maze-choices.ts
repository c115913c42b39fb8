import { BUILT_IN_MAZES, builtInMaze } from '../../maze/built-in.ts';
import { generateMaze } from '../../maze/generate.ts';
import type { Maze } from '../../maze/maze.ts';
import { readMaze } from '../../maze/read.ts';
import { GENERATED, type Setup } from '../../sim/setup.ts';
import { mazeLibrary } from '../editor/library.ts';
import type { Store } from '../store.ts';

export type MazeChoice = Setup['maze'];

export const EVERY_LEVEL = 'A new maze every level';

/** The same for two choices of the same maze. */
export const keyOf = (choice: MazeChoice): string => ('name' in choice ? choice.name : choice.text);

/** For a new maze every level, this is the first level's. */
export function mazeOf(choice: MazeChoice, seed: number): Maze {
  if ('text' in choice) return readMaze(choice.text);
  return choice.name === GENERATED ? generateMaze(seed) : builtInMaze(choice.name);
}

/** Ours, the generator, and the player's library, each with its label. */
export const mazeChoices = (store: Store): [MazeChoice, string][] => [
  ...Object.keys(BUILT_IN_MAZES).map((name): [MazeChoice, string] => [{ name }, builtInMaze(name).name]),
  [{ name: GENERATED }, EVERY_LEVEL],
  ...mazeLibrary(store)
    .entries()
    .map(([name, text]): [MazeChoice, string] => [{ text }, `Yours: ${name}`]),
];
