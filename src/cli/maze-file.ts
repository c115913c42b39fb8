import { basename } from 'node:path';
import { nameOfFile } from '../maze/draft.ts';
import { MAX_BYTES, TOO_MANY_BYTES } from '../maze/limits.ts';
import type { Maze } from '../maze/maze.ts';
import { readMaze } from '../maze/read.ts';
import { writeMaze } from '../maze/write.ts';
import { readText, withFile } from './files.ts';

/** Reads a maze in any notation. `text` is the same maze in ours, with its name. */
export const readMazeFile = (path: string): { text: string; maze: Maze } =>
  withFile(path, () => {
    const maze = readMaze(readText(path, MAX_BYTES, TOO_MANY_BYTES), nameOfFile(basename(path)));
    return { text: writeMaze(maze), maze };
  });
