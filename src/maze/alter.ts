import { build } from './build.ts';
import { cellAt, cheapest, gapBetween, isInside } from './corridors.ts';
import { has, LEFT } from './direction.ts';
import { type Draft, draftOf } from './draft.ts';
import { centreOf, DOOR, DOT, ENERGIZER, FLOOR, type Maze, REACHABLE, WALL } from './maze.ts';

/** The arcade's energizers are this far from the nearest corner. */
const ENERGIZER_INSET = { x: 1.5, y: 3.5 };
/** A house moves this many tiles from the middle to find a block wide enough for three seats. */
const CRAMPED = 6;

const isReachable = (maze: Maze, x: number, y: number): boolean =>
  isInside(maze, x, y) && (maze.traits[y * maze.width + x] & REACHABLE) !== 0;

function repainted(maze: Maze, tiles: number[], cell: number): Draft {
  const draft = draftOf(maze);
  for (const tile of tiles) draft.cells[tile] = cell;
  return draft;
}

export function withoutEnergizers(maze: Maze): Maze {
  if (!maze.cells.includes(ENERGIZER)) return maze;
  return { ...maze, cells: maze.cells.map((cell) => (cell === ENERGIZER ? DOT : cell)) };
}

/** Turns a dot into an energizer in each quarter of the maze that has dots but no energizer. */
export function withCornerEnergizers(maze: Maze): Maze | null {
  const cells = maze.cells.slice();
  for (const isLeft of [true, false]) {
    for (const isTop of [true, false]) {
      const quarter = maze.pellets.filter((tile) => {
        const { x, y } = centreOf(maze, tile);
        return x < maze.width / 2 === isLeft && y < maze.height / 2 === isTop;
      });
      if (quarter.some((tile) => cells[tile] === ENERGIZER)) continue;
      const x = isLeft ? ENERGIZER_INSET.x : maze.width - ENERGIZER_INSET.x;
      const y = isTop ? ENERGIZER_INSET.y : maze.height - ENERGIZER_INSET.y;
      const tile = cheapest(quarter, (dot) => gapBetween(centreOf(maze, dot), { x, y }));
      if (tile !== undefined) cells[tile] = ENERGIZER;
    }
  }
  return cells.some((cell, tile) => cell !== maze.cells[tile]) ? { ...maze, cells } : maze;
}

/** The wall to dig from one edge of a row to the first corridor, or null if that would breach anything. */
function boreHole(maze: Maze, y: number, edge: number, step: number): number[] | null {
  const tiles: number[] = [];
  for (let x = edge; !isReachable(maze, x, y); x += step) {
    if (!isInside(maze, x, y) || [-1, 0, 1].some((dy) => cellAt(maze, x, y + dy) !== WALL)) return null;
    tiles.push(y * maze.width + x);
  }
  return tiles;
}

/** Opens a tunnel from the left edge to the right, as near to the middle row as it can be dug. */
export function withSidePassage(maze: Maze): Maze | null {
  const rows = Array.from({ length: maze.height }, (_, y) => y);
  if (rows.some((y) => isReachable(maze, 0, y) && has(maze.exits[y * maze.width], LEFT))) return maze;
  const passages = rows.slice(1, -1).flatMap((y) => {
    const left = boreHole(maze, y, 0, 1);
    const right = boreHole(maze, y, maze.width - 1, -1);
    return left && right ? [{ y, tiles: [...left, ...right] }] : [];
  });
  const passage = cheapest(passages, ({ y }) => Math.abs(y + 0.5 - maze.height / 2));
  if (!passage || maze.width < 3) return null;
  return build({ ...repainted(maze, passage.tiles, FLOOR), wraps: true });
}

/** Whether a door here would have a corridor above it, and three rows of wall `wing` tiles to each side. */
function canHoldDoor(maze: Maze, tile: number, wing: number): boolean {
  const x = tile % maze.width;
  const y = (tile - x) / maze.width;
  if (!isReachable(maze, x, y - 1) || !isInside(maze, x - wing, y) || !isInside(maze, x + wing, y + 2))
    return false;
  return [0, 1, 2].every((row) => {
    const middle = tile + row * maze.width;
    return maze.cells.subarray(middle - wing, middle + wing + 1).every((cell) => cell === WALL);
  });
}

/** Hollows out the solid block nearest the middle, with a door on top. */
export function withHouse(maze: Maze): Maze | null {
  if (maze.house) return maze;
  const middle = { x: maze.width / 2, y: maze.height / 2 - 1 };
  const door = cheapest(maze.cells.keys(), (tile) => {
    if (!canHoldDoor(maze, tile, 1)) return Infinity;
    return gapBetween(centreOf(maze, tile), middle) + (canHoldDoor(maze, tile, 2) ? 0 : CRAMPED);
  });
  if (door === undefined) return null;
  const isOffCentre = centreOf(maze, door).x + 0.5 === middle.x && canHoldDoor(maze, door + 1, 1);
  return build(repainted(maze, isOffCentre ? [door, door + 1] : [door], DOOR));
}
