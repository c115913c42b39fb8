import type { Size } from '../../maze/corridors.ts';
import { type Draft, draftOf, filledDraft } from '../../maze/draft.ts';
import { generateMaze } from '../../maze/generate.ts';
import { SMALLEST_GENERATED } from '../../maze/limits.ts';
import { DOT, WALL } from '../../maze/maze.ts';
import { paintBox } from './edits.ts';

/** The seed is in the maze's name, so it is kept short. */
const SEEDS = 100_000;

/** Dots from wall to wall, to build in. */
export function openRoom({ width, height }: Size): Draft {
  const draft = filledDraft(width, height, WALL);
  paintBox(draft, { x: 1, y: 1 }, { width: width - 2, height: height - 2 }, DOT);
  return draft;
}

/** All wall but for one short corridor, to dig out from. */
export function solidBlock({ width, height }: Size): Draft {
  const draft = filledDraft(width, height, WALL);
  const x = Math.max(1, (width >> 1) - 4);
  const y = Math.min(height - 2, Math.floor(height * 0.75));
  paintBox(draft, { x, y }, { width: width - 2 * x, height: 1 }, DOT);
  return draft;
}

/** Its tunnels' slow cells are left to be derived, so that they follow the tunnels through edits. */
export function generated({ width, height }: Size): Draft {
  const maze = generateMaze(
    Math.floor(Math.random() * SEEDS),
    Math.max(width, SMALLEST_GENERATED.width),
    Math.max(height, SMALLEST_GENERATED.height),
  );
  return { ...draftOf(maze), marks: new Uint8Array(maze.cells.length) };
}
