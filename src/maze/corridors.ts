import { DIRS, type Dir, DOWN, DX, DY, has, isHorizontal, opposite, RIGHT } from './direction.ts';
import { DOT, ENERGIZER, FLOOR, type Maze, type Spot, WALL } from './maze.ts';

export type Size = Pick<Maze, 'width' | 'height'>;
export type Grid = Pick<Maze, 'width' | 'height' | 'cells'>;
export type Corridors = Grid & Pick<Maze, 'exits' | 'neighbours'>;

export const isPellet = (cell: number): boolean => cell === DOT || cell === ENERGIZER;
export const isCorridor = (cell: number): boolean => cell === FLOOR || isPellet(cell);

export const isInside = ({ width, height }: Size, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** Beyond the edges there is only wall. */
export const cellAt = (grid: Grid, x: number, y: number): number =>
  isInside(grid, x, y) ? grid.cells[Math.floor(y) * grid.width + Math.floor(x)] : WALL;

export const middleOf = ({ width }: Size, tile: number): Spot => ({
  x: (tile % width) + 0.5,
  y: Math.floor(tile / width) + 0.5,
});

/** The tile that a start is on, or the two that it is between. */
export function tilesUnder({ width }: Size, { x, y }: Spot): number[] {
  const tile = Math.floor(y) * width + Math.floor(x);
  return Number.isInteger(x) ? [tile - 1, tile] : [tile];
}

/** The tiles whose entries pass a test, in reading order. */
export function tilesWhere(byTile: Uint8Array, passes: (entry: number) => unknown): number[] {
  const tiles: number[] = [];
  for (let tile = 0; tile < byTile.length; tile++) if (passes(byTile[tile])) tiles.push(tile);
  return tiles;
}

export const leavesGrid = (size: Size, tile: number, dir: Dir): boolean =>
  !isInside(size, (tile % size.width) + DX[dir], Math.floor(tile / size.width) + DY[dir]);

/** Any shorter and a tunnel would join tiles that are already side by side. */
const hasTunnelRoom = (size: Size, dir: Dir): boolean => (isHorizontal(dir) ? size.width : size.height) > 2;

export function linkCorridors({ width, height, cells }: Grid, wraps: boolean): Corridors {
  const neighbours = new Int32Array(cells.length * 4);
  const exits = new Uint8Array(cells.length);
  function link(tile: number, dir: Dir, next: number, isOpen: boolean): void {
    neighbours[tile * 4 + dir] = next;
    neighbours[next * 4 + opposite(dir)] = tile;
    if (!isOpen || !isCorridor(cells[tile]) || !isCorridor(cells[next])) return;
    exits[tile] |= 1 << dir;
    exits[next] |= 1 << opposite(dir);
  }
  const wrapsAcross = wraps && hasTunnelRoom({ width, height }, RIGHT);
  const wrapsDown = wraps && hasTunnelRoom({ width, height }, DOWN);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (x < width - 1) link(tile, RIGHT, tile + 1, true);
      else link(tile, RIGHT, tile - x, wrapsAcross);
      if (y < height - 1) link(tile, DOWN, tile + width, true);
      else link(tile, DOWN, x, wrapsDown);
    }
  }
  return { width, height, cells, exits, neighbours };
}

/** Whether open cells face each other across the edges without being a tunnel. */
export function hasShutTunnel(corridors: Corridors): boolean {
  const { cells, exits, neighbours } = corridors;
  const isShut = (tile: number, dir: Dir): boolean =>
    !has(exits[tile], dir) && isCorridor(cells[neighbours[tile * 4 + dir]]) && hasTunnelRoom(corridors, dir);
  return cells.some((cell, tile) => isCorridor(cell) && (isShut(tile, RIGHT) || isShut(tile, DOWN)));
}

/** The tiles that can be walked to from `start`, nearest first. It marks them in `seen`. */
export function regionOf({ exits, neighbours }: Corridors, start: number, seen: Uint8Array): number[] {
  const region = [start];
  seen[start] = 1;
  for (const tile of region) {
    for (const dir of DIRS) {
      const next = neighbours[tile * 4 + dir];
      if (!has(exits[tile], dir) || seen[next]) continue;
      seen[next] = 1;
      region.push(next);
    }
  }
  return region;
}

/** The connected region of corridor whose tiles are worth the most together. */
export function bestRegion(corridors: Corridors, worth: (tile: number) => number): number[] {
  const seen = new Uint8Array(corridors.cells.length);
  let best: number[] = [];
  let bestWorth = -1;
  corridors.cells.forEach((cell, start) => {
    if (!isCorridor(cell) || seen[start]) return;
    const region = regionOf(corridors, start, seen);
    const total = region.reduce((sum, tile) => sum + worth(tile), 0);
    if (total > bestWorth) [best, bestWorth] = [region, total];
  });
  return best;
}

/** The first of the items that cost least. An infinite cost rules an item out. */
export function cheapest<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

export const gapBetween = (a: Spot, b: Spot): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
