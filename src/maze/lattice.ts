import { type Dice, roll } from './random.ts';

/** From one corridor to the next: the arcade's walls are two tiles thick. */
const ARCADE_PITCH = 3;
/** A maze narrower than this has walls one tile thick, or it would have room for only a few layouts. */
const NARROW = 24;
const HOUSE_DEPTH = 0.45;

/**
 * Where corridors may run in the left half of a maze. The plots between the lines become wall, and
 * the last column of plots lies across the mirror line.
 */
export interface Lattice {
  /** The tile column at the left of each column of plots, and one more for the last one's right. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly columns: number;
  readonly rows: number;
  /** 1 if the outermost column is too thin to be a wall by itself, else 0. */
  readonly fringe: number;
  /** The house takes this row of plots and the next, in the last two columns. */
  readonly houseRow: number;
  /** The line on which Pac-Man starts. */
  readonly startLine: number;
}

function linesOf(gaps: number[]): number[] {
  const lines = [1];
  for (const gap of gaps) lines.push(lines[lines.length - 1] + gap);
  return lines;
}

export function latticeFor(dice: Dice, width: number, height: number): Lattice {
  const pitch = width < NARROW ? ARCADE_PITCH - 1 : ARCADE_PITCH;
  const middleGap = pitch + ((width + pitch + 1) % 2);
  const side = (width - 3 - middleGap) / 2;
  const across: number[] = Array(Math.floor(side / pitch)).fill(pitch);
  const fringe = side % pitch === 2 ? 1 : 0;
  if (side % pitch === 1) across[roll(dice, across.length - 1)]++;
  if (fringe) across.unshift(2);
  across.push(middleGap);

  const rows = Math.floor((height - 3) / pitch);
  const houseRow = Math.round((rows - 2) * HOUSE_DEPTH);
  const down: number[] = Array(rows).fill(pitch);
  const spare = (height - 3) % pitch;
  if (spare > 0) down[roll(dice, 3) > 0 ? 0 : rows - 1]++;
  if (spare > 1) down[down[0] > pitch ? rows - 1 : 0]++;

  const startLine = Math.min(houseRow + 4, rows - 1);
  return {
    xs: linesOf(across),
    ys: linesOf(down),
    columns: across.length,
    rows,
    fringe,
    houseRow,
    startLine,
  };
}
