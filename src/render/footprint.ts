import { DIRS, type Dir, DX, DY, has } from '../maze/direction.ts';
import { type Maze, REACHABLE, WALL } from '../maze/maze.ts';
import { clamp } from './easing.ts';

/** Cells of padding round the maze: one for the sleeves of tunnels, and one that is always empty. */
const PADDING = 2;

/** Where walls stand, on a grid that is PADDING cells larger than the maze on every side. */
export interface Footprint {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly solid: Uint8Array;
}

/** A run of tiles on one edge through which actors leave, heading `dir`. `from` and `to` are its end tiles. */
export interface Mouth {
  readonly dir: Dir;
  readonly from: { readonly column: number; readonly row: number };
  readonly to: { readonly column: number; readonly row: number };
}

/** A sealed pocket that lies open at both edges is no tunnel to the player, and gets none. */
export function mouthsOf({ width, height, exits, traits }: Maze): Mouth[] {
  return DIRS.flatMap((dir) => {
    const cellAt = (along: number): Mouth['from'] =>
      DX[dir]
        ? { column: DX[dir] < 0 ? 0 : width - 1, row: along }
        : { column: along, row: DY[dir] < 0 ? 0 : height - 1 };
    const length = DX[dir] ? height : width;
    const isOpen = (along: number): boolean => {
      const { column, row } = cellAt(along);
      const tile = row * width + column;
      return along < length && has(exits[tile], dir) && (traits[tile] & REACHABLE) !== 0;
    };
    const mouths: Mouth[] = [];
    for (let along = 0; along < length; along++) {
      if (!isOpen(along)) continue;
      const from = cellAt(along);
      while (isOpen(along + 1)) along++;
      mouths.push({ dir, from, to: cellAt(along) });
    }
    return mouths;
  });
}

/** Clears the masses of wall that lie outside the last corridor, so that the maze shows its true shape. */
function hollowOut({ solid, stride }: Footprint, bordersFloor: Uint8Array): void {
  const seen = bordersFloor.slice();
  const outside = [0];
  for (const cell of outside) {
    solid[cell] = 0;
    for (let dir = 0; dir < 4; dir++) {
      const next = cell + DY[dir] * stride + DX[dir];
      if (seen[next] !== 0) continue;
      seen[next] = 1;
      outside.push(next);
    }
  }
}

export function footprintOf(maze: Maze): Footprint {
  const { width, height, cells } = maze;
  const stride = width + 2 * PADDING;
  const solid = new Uint8Array(stride * (height + 2 * PADDING));
  const bordersFloor = new Uint8Array(solid.length);
  const cellAt = (column: number, row: number): number => (row + PADDING) * stride + column + PADDING;
  cells.forEach((kind, tile) => {
    const cell = cellAt(tile % width, Math.floor(tile / width));
    if (kind === WALL) solid[cell] = 1;
    else
      for (let row = -stride; row <= stride; row += stride)
        bordersFloor.fill(1, cell + row - 1, cell + row + 2);
  });
  const footprint = { width, height, stride, solid };
  hollowOut(footprint, bordersFloor);
  for (const { dir, from, to } of mouthsOf(maze)) {
    const along = DX[dir] ? stride : 1;
    for (const post of [cellAt(from.column, from.row) - along, cellAt(to.column, to.row) + along])
      if (solid[post]) solid[post + DY[dir] * stride + DX[dir]] = 1;
  }
  return footprint;
}

const centre = (index: number, size: number): number => clamp(index - PADDING + 0.5, 0, size);

/** A cell's centre in tiles. A tunnel's sleeve stops at the maze's edge. */
export const centreX = ({ stride, width }: Footprint, cell: number): number => centre(cell % stride, width);
export const centreY = ({ stride, height }: Footprint, cell: number): number =>
  centre(Math.floor(cell / stride), height);
