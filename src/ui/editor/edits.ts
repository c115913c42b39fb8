import { survey } from '../../maze/build.ts';
import { cellAt, isCorridor, isInside, isPellet, type Size, tilesUnder } from '../../maze/corridors.ts';
import { type Draft, filledDraft } from '../../maze/draft.ts';
import { MAX_GHOSTS } from '../../maze/limits.ts';
import { DOOR, DOT, FLOOR, HOUSE, REACHABLE, SLOW, type Spot, WALL } from '../../maze/maze.ts';

/** A column and a row. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A maze with fewer rows than this gets a house with room for one row of ghosts. */
const ROWS_FOR_FULL_HOUSE = 23;

export const tileOf = ({ width }: Size, { x, y }: Cell): number => y * width + x;
export const cellOf = ({ width }: Size, tile: number): Cell => ({
  x: tile % width,
  y: Math.floor(tile / width),
});
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function setGhosts(draft: Draft, ghosts: number[]): void {
  draft.ghosts = ghosts;
  draft.ghostCount = Math.min(ghosts.length, MAX_GHOSTS) || null;
}

/** Changes a copy of a draft. Whatever that leaves in a wall is taken off, and so derived again. */
export function edited(draft: Draft, edit: (copy: Draft) => void): Draft {
  const copy = structuredClone(draft);
  edit(copy);
  const isOpen = (tile: number): boolean => isCorridor(copy.cells[tile]);
  for (const mark of ['pacman', 'fruit'] as const) {
    const spot = copy[mark];
    if (spot && !tilesUnder(copy, spot).every(isOpen)) copy[mark] = null;
  }
  if (!copy.ghosts.every(isOpen)) setGhosts(copy, copy.ghosts.filter(isOpen));
  for (let tile = 0; tile < copy.marks.length; tile++) if (!isOpen(tile)) copy.marks[tile] = 0;
  // Nothing but bare floor would be written as no grid at all.
  if (copy.cells.every((cell) => cell === FLOOR)) copy.pacman ??= { x: 0.5, y: 0.5 };
  return copy;
}

/** Paints the part of a box that is inside the maze, or only the cells in it that are `over`. */
export function paintBox(
  draft: Draft,
  corner: Cell,
  { width, height }: Size,
  cell: number,
  over?: number,
): void {
  for (let y = corner.y; y < corner.y + height; y++) {
    for (let x = corner.x; x < corner.x + width; x++) {
      if (isInside(draft, x, y) && (over === undefined || cellAt(draft, x, y) === over)) {
        draft.cells[tileOf(draft, { x, y })] = cell;
      }
    }
  }
}

/** Fills in the old house, and builds one with a corridor round it. */
export function moveHouse(draft: Draft, centre: Spot): void {
  survey(draft).maze?.cells.forEach((cell, tile) => {
    if (cell === HOUSE || cell === DOOR) draft.cells[tile] = WALL;
  });
  const isFull = draft.height >= ROWS_FOR_FULL_HOUSE;
  const door = 2 - (draft.width % 2);
  const [width, height] = isFull ? [door + 6, 5] : [door + 4, 3];
  const x = clamp(Math.round(centre.x - width / 2), 2, draft.width - 2 - width);
  const y = clamp(Math.round(centre.y - height / 2), 2, draft.height - 2 - height);
  const paintGrown = (by: number, cell: number, over?: number): void =>
    paintBox(draft, { x: x - by, y: y - by }, { width: width + 2 * by, height: height + 2 * by }, cell, over);
  paintGrown(1, FLOOR, WALL);
  paintGrown(0, WALL);
  paintGrown(-1, FLOOR);
  paintBox(draft, { x: x + (width - door) / 2, y }, { width: door, height: 1 }, DOOR);
  draft.ghosts = [];
  draft.ghostCount = MAX_GHOSTS;
}

/** Digs in from the edge nearest to a cell, and from the edge opposite, as far as the first corridor. */
export function digTunnel(draft: Draft, { x, y }: Cell): void {
  const { width, height, cells } = draft;
  const line =
    Math.min(x, width - 1 - x) <= Math.min(y, height - 1 - y)
      ? Array.from({ length: width }, (_, column) => y * width + column)
      : Array.from({ length: height }, (_, row) => row * width + x);
  for (const inwards of [line, line.toReversed()]) {
    for (let step = 0; cells[inwards[step]] === WALL; step++) cells[inwards[step]] = FLOOR;
  }
  draft.wraps = true;
}

/** Puts a dot wherever Pac-Man can go, but for his start and the tunnels, and clears them from elsewhere. */
export function fillWithDots(draft: Draft): void {
  const { maze } = survey(draft);
  maze?.traits.forEach((traits, tile) => {
    const isBare = draft.cells[tile] === FLOOR && !tilesUnder(maze, maze.pacman).includes(tile);
    if (isBare && (traits & (REACHABLE | SLOW)) === REACHABLE) draft.cells[tile] = DOT;
    if (isPellet(draft.cells[tile]) && !(traits & REACHABLE)) draft.cells[tile] = FLOOR;
  });
}

/** Grows or crops about the middle. The edges move with the size, so borders stay shut and tunnels open. */
export function resized(draft: Draft, size: Size): Draft {
  const { width, height } = size;
  const shift = { x: Math.trunc((width - draft.width) / 2), y: Math.trunc((height - draft.height) / 2) };
  const source = (at: number, by: number, from: number, to: number): number =>
    at === 0 ? 0 : at === to - 1 ? from - 1 : clamp(at - by, 0, from - 1);
  const shifted = ({ x, y }: Spot): Spot | null =>
    x + shift.x > 0 && isInside(size, x + shift.x, y + shift.y) ? { x: x + shift.x, y: y + shift.y } : null;
  const { cells, marks } = filledDraft(width, height, WALL);
  for (let tile = 0; tile < cells.length; tile++) {
    const { x, y } = cellOf(size, tile);
    const from = tileOf(draft, {
      x: source(x, shift.x, draft.width, width),
      y: source(y, shift.y, draft.height, height),
    });
    cells[tile] = draft.cells[from];
    marks[tile] = draft.marks[from];
  }
  const ghosts = draft.ghosts.flatMap((tile) => {
    const { x, y } = cellOf(draft, tile);
    const spot = shifted({ x: x + 0.5, y });
    return spot ? tilesUnder(size, spot) : [];
  });
  const [pacman, fruit] = [draft.pacman, draft.fruit].map((spot) => spot && shifted(spot));
  return edited(draft, (copy) => Object.assign(copy, { width, height, cells, marks, ghosts, pacman, fruit }));
}
