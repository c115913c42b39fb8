import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { generateMaze } from '../maze/generate.ts';
import { ARCADE_SIZE, MAX_SIDE, SMALLEST_GENERATED } from '../maze/limits.ts';
import { writeMaze } from '../maze/write.ts';
import { MAX_SEED } from '../sim/setup.ts';
import { wholeNumber } from '../sim/typed.ts';

/** `ghostlight generate [--seed N] [--width W] [--height H]`. The maze's name gives its seed. */
export function generate(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string', default: `${randomInt(1_000_000)}` },
      width: { type: 'string', default: `${ARCADE_SIZE.width}` },
      height: { type: 'string', default: `${ARCADE_SIZE.height}` },
    },
  });
  const maze = generateMaze(
    wholeNumber('--seed', values.seed, 0, MAX_SEED),
    wholeNumber('--width', values.width, SMALLEST_GENERATED.width, MAX_SIDE),
    wholeNumber('--height', values.height, SMALLEST_GENERATED.height, MAX_SIDE),
  );
  process.stdout.write(writeMaze(maze));
}
