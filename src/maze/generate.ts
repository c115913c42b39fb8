import { Blocks, BORDER } from './blocks.ts';
import { build } from './build.ts';
import { cheapest, gapBetween, middleOf, tilesUnder } from './corridors.ts';
import { type Draft, filledDraft } from './draft.ts';
import { type Lattice, latticeFor } from './lattice.ts';
import { ARCADE_SIZE, MAX_GHOSTS, MAX_SIDE, SMALLEST_GENERATED } from './limits.ts';
import { DOOR, DOT, ENERGIZER, FLOOR, type Maze, WALL } from './maze.ts';
import { type Dice, roll } from './random.ts';

/** The best of this many tries is kept. A small maze has few layouts, and would always get the same. */
const TRIES = 12;
const SMALL_MAZE_TRIES = 2;
const SMALL_MAZE_PLOTS = 28;
/** About how far apart energizers are, in tiles. */
const ENERGIZER_GAP = 26;

interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Paints a box and its mirror image, or only the cells in them that are `over`. */
function paint(draft: Draft, { left, top, right, bottom }: Box, cell: number, over?: number): void {
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (over !== undefined && draft.cells[y * draft.width + x] !== over) continue;
      draft.cells[y * draft.width + x] = draft.cells[(y + 1) * draft.width - 1 - x] = cell;
    }
  }
}

function digCorridors(draft: Draft, { xs, ys, columns, rows }: Lattice, blocks: Blocks): void {
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column < columns; column++) {
      const owner = blocks.ownerAt(column, row);
      const corner = { left: xs[column], right: xs[column], top: ys[row], bottom: ys[row] };
      if (owner !== blocks.ownerAt(column, row - 1)) paint(draft, { ...corner, right: xs[column + 1] }, DOT);
      if (owner !== blocks.ownerAt(column - 1, row)) paint(draft, { ...corner, bottom: ys[row + 1] }, DOT);
    }
  }
  for (const line of blocks.tunnels) {
    const mouth = xs.find((_, column) => blocks.ownerAt(column, line) !== BORDER) ?? 0;
    paint(draft, { left: 0, right: mouth - 1, top: ys[line], bottom: ys[line] }, FLOOR);
  }
}

function buildHouse(draft: Draft, { xs, ys, columns, houseRow }: Lattice): void {
  const right = (draft.width - 1) >> 1;
  const [left, top, bottom] = [xs[columns - 2], ys[houseRow], ys[houseRow + 2]];
  const grown = (by: number): Box => ({ left: left - by, top: top - by, right, bottom: bottom + by });
  // The corridor round the house has no dots, nor have those that lead to it.
  paint(draft, grown(xs[columns - 1] - left - 1), FLOOR, DOT);
  paint(draft, grown(-2), FLOOR);
  paint(draft, { left: right, right, top: top + 1, bottom: top + 1 }, DOOR);
}

/** One near each corner, and on a large maze more in between. */
function placeEnergizers(draft: Draft, dice: Dice): void {
  const { width, height, cells } = draft;
  const top = 2 + roll(dice, 3);
  const bottom = height - 3 - roll(dice, Math.floor(Math.min(height, ARCADE_SIZE.height) / 5));
  const spans = Math.max(1, Math.round((bottom - top) / ENERGIZER_GAP));
  const reach = Array.from({ length: 7 }, (_, i) => i - 3);
  for (let x = 1; x < width / 2 - ENERGIZER_GAP / 4; x += ENERGIZER_GAP) {
    for (let span = 0; span <= spans; span++) {
      const ideal = Math.round(top + ((bottom - top) * span) / spans) * width + x;
      const near = reach.flatMap((dy) => reach.map((dx) => ideal + dy * width + dx + 2));
      const tile = cheapest(near, (dot) =>
        cells[dot] === DOT ? gapBetween(middleOf(draft, dot), middleOf(draft, ideal)) : Infinity,
      );
      if (tile === undefined) continue;
      const [left, row] = [tile % width, Math.floor(tile / width)];
      paint(draft, { left, right: left, top: row, bottom: row }, ENERGIZER);
    }
  }
}

function checkSide(side: string, tiles: number, least: number): void {
  if (Number.isInteger(tiles) && tiles >= least && tiles <= MAX_SIDE) return;
  throw new RangeError(`A generated maze's ${side} must be a whole number from ${least} to ${MAX_SIDE}.`);
}

/**
 * A mirrored maze in the arcade's manner. Its corridors are the outlines of blocks that tile the
 * board, so all of them are connected, none is a dead end and none is wider than a tile.
 */
export function generateMaze(
  seed: number,
  width: number = ARCADE_SIZE.width,
  height: number = ARCADE_SIZE.height,
): Maze {
  checkSide('width', width, SMALLEST_GENERATED.width);
  checkSide('height', height, SMALLEST_GENERATED.height);
  const dice = { rng: seed | 0 };
  const lattice = latticeFor(dice, width, height);
  const tries = lattice.columns * lattice.rows > SMALL_MAZE_PLOTS ? TRIES : SMALL_MAZE_TRIES;
  const layouts = Array.from({ length: tries }, () => new Blocks(dice, lattice));
  const blocks = cheapest(layouts, (layout) => layout.blemishes()) ?? layouts[0];

  const draft = filledDraft(width, height, WALL);
  draft.name = `Generated ${seed}`;
  draft.ghostCount = MAX_GHOSTS;
  digCorridors(draft, lattice, blocks);
  buildHouse(draft, lattice);
  draft.pacman = { x: width / 2, y: lattice.ys[lattice.startLine] + 0.5 };
  for (const tile of tilesUnder(draft, draft.pacman)) draft.cells[tile] = FLOOR;
  placeEnergizers(draft, dice);
  const maze = build(draft);
  if (!maze) throw new Error(`Seed ${seed} gave no playable maze of ${width} by ${height}.`);
  return maze;
}
