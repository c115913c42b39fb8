import { parseArgs } from 'node:util';
import { summaryOf } from '../maze/summary.ts';
import { readMazeFile } from './maze-file.ts';

/** `ghostlight check FILE [--json]` */
export function check(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Error('Name one maze file: ghostlight check FILE [--json]');
  const { maze } = readMazeFile(positionals[0]);
  const { counts, words } = summaryOf(maze);
  console.log(values.json ? JSON.stringify(counts) : `${maze.name}: ${words}`);
}
