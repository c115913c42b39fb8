import arcade from '../../assets/mazes/arcade.txt?raw';
import boulevard from '../../assets/mazes/boulevard.txt?raw';
import classroom from '../../assets/mazes/classroom.txt?raw';
import crossroads from '../../assets/mazes/crossroads.txt?raw';
import lantern from '../../assets/mazes/lantern.txt?raw';
import pinwheel from '../../assets/mazes/pinwheel.txt?raw';
import pocket from '../../assets/mazes/pocket.txt?raw';
import spectre from '../../assets/mazes/spectre.txt?raw';
import type { Maze } from './maze.ts';
import { readMaze } from './read.ts';

export const BUILT_IN_MAZES: Readonly<Record<string, string>> = {
  arcade,
  classroom,
  lantern,
  spectre,
  crossroads,
  pinwheel,
  boulevard,
  pocket,
};

const mazes = new Map<string, Maze>();

export function builtInMaze(name: string): Maze {
  if (!Object.hasOwn(BUILT_IN_MAZES, name)) {
    throw new Error(
      `There is no maze called "${name}". The mazes are ${Object.keys(BUILT_IN_MAZES).join(', ')}.`,
    );
  }
  const maze = mazes.get(name) ?? readMaze(BUILT_IN_MAZES[name]);
  mazes.set(name, maze);
  return maze;
}
