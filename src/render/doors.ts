import { centreOf, DOOR, type Maze, type Spot } from '../maze/maze.ts';
import { WALL_REACH } from './outline.ts';

/** A beam from wall to wall. */
export interface Door {
  from: Spot;
  to: Spot;
}

/** One beam for each run of door cells, across the way into the house. */
export function doorsOf(maze: Maze): Door[] {
  const doors: Door[] = [];
  const seen = new Set<number>();
  maze.cells.forEach((kind, tile) => {
    if (kind !== DOOR || seen.has(tile)) return;
    const first = centreOf(maze, tile);
    const { house } = maze;
    const isAcross =
      !house || Math.abs(house.entrance.y - house.centre.y) >= Math.abs(house.entrance.x - house.centre.x);
    const step = isAcross ? 1 : maze.width;
    let end = tile;
    while (maze.cells[end + step] === DOOR) {
      end += step;
      seen.add(end);
    }
    const last = centreOf(maze, end);
    const [dx, dy] = isAcross ? [1 - WALL_REACH, 0] : [0, 1 - WALL_REACH];
    doors.push({ from: { x: first.x - dx, y: first.y - dy }, to: { x: last.x + dx, y: last.y + dy } });
  });
  return doors;
}
