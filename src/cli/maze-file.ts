import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { nameOfFile } from '../maze/draft.ts';
import { MAX_BYTES, TOO_MANY_BYTES } from '../maze/limits.ts';
import type { Maze } from '../maze/maze.ts';
import { readMaze } from '../maze/read.ts';
import { writeMaze } from '../maze/write.ts';

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
function readText(path: string): string {
  const bytes = Buffer.alloc(MAX_BYTES + 1);
  const file = openSync(path, 'r');
  try {
    for (let size = 0; size <= MAX_BYTES; ) {
      const more = readSync(file, bytes, size, bytes.length - size, null);
      if (more === 0) return bytes.toString('utf8', 0, size);
      size += more;
    }
    throw new Error(TOO_MANY_BYTES);
  } finally {
    closeSync(file);
  }
}

/** Reads a maze in any notation. `text` is the same maze in ours, with its name. */
export function readMazeFile(path: string): { text: string; maze: Maze } {
  try {
    const maze = readMaze(readText(path), nameOfFile(basename(path)));
    return { text: writeMaze(maze), maze };
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause });
  }
}
