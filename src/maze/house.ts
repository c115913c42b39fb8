import { type Corridors, cellAt, isCorridor, isInside, isPellet, middleOf, tilesWhere } from './corridors.ts';
import { DIRS, type Dir, DOWN, isHorizontal, LEFT, leftOf, opposite, RIGHT, UP } from './direction.ts';
import { DOOR, HOUSE, type House, type Spot, WALL } from './maze.ts';
import { furnish, moved } from './seats.ts';

/** A straight way through the door, from the corridor outside to the first tile behind it. */
interface Way {
  readonly outside: Spot;
  readonly behind: Spot;
  readonly inwards: Dir;
}

type Report = (tile: number, message: string) => void;

/** A house dug out of a solid block is at most the arcade's size. */
const DUG_WING = 2;
const DUG_DEPTH = 3;
const AROUND = [-1, 0, 1];

const tileOf = (site: Corridors, { x, y }: Spot): number => Math.floor(y) * site.width + Math.floor(x);

/** Whether a tile can be dug out without breaking through to a corridor or the edge. */
function isDeepInWall(site: Corridors, { x, y }: Spot): boolean {
  const isSolid = (atX: number, atY: number): boolean =>
    isInside(site, atX, atY) && !isCorridor(cellAt(site, atX, atY));
  return cellAt(site, x, y) === WALL && AROUND.every((dx) => AROUND.every((dy) => isSolid(x + dx, y + dy)));
}

function digBehind(site: Corridors, ways: Way[]): void {
  const { inwards } = ways[0];
  const row = ways.map((way) => way.behind);
  for (const side of [leftOf(inwards), opposite(leftOf(inwards))]) {
    for (let wing = 0; wing < DUG_WING; wing++) {
      const beside = row.map((spot) => moved(spot, side, 1));
      const end = beside.find((spot) => !row.some(({ x, y }) => x === spot.x && y === spot.y));
      if (end && isDeepInWall(site, end)) row.push(end);
    }
  }
  for (let depth = 0; depth < DUG_DEPTH; depth++) {
    const dug = row.map((spot) => moved(spot, inwards, depth));
    if (!dug.every((spot) => isDeepInWall(site, spot))) return;
    for (const spot of dug) site.cells[tileOf(site, spot)] = HOUSE;
  }
}

/** Turns all the floor that is shut in with `start` into house, and returns it with its doors. */
function claim(site: Corridors, reachable: Uint8Array, start: number): Set<number> {
  const claimed = new Set([start]);
  for (const tile of claimed) {
    if (site.cells[tile] !== DOOR && !isPellet(site.cells[tile])) site.cells[tile] = HOUSE;
    site.exits[tile] = 0;
    for (const dir of DIRS) {
      const next = site.neighbours[tile * 4 + dir];
      if (site.cells[next] !== WALL && !reachable[next]) claimed.add(next);
    }
  }
  return claimed;
}

function waysThrough(site: Corridors, reachable: Uint8Array, doors: number[]): Way[] {
  return ([DOWN, UP, RIGHT, LEFT] as const).flatMap((inwards) =>
    doors.flatMap((door) => {
      let behind = middleOf(site, door);
      const outside = moved(behind, inwards, -1);
      if (!isInside(site, outside.x, outside.y) || !reachable[tileOf(site, outside)]) return [];
      while (cellAt(site, behind.x, behind.y) === DOOR) behind = moved(behind, inwards, 1);
      return isInside(site, behind.x, behind.y) ? [{ outside, behind, inwards }] : [];
    }),
  );
}

/** The first of the ways, and those that lie beside it in one row. */
function firstDoorway(site: Corridors, ways: Way[]): Way[] {
  const [first] = ways;
  const along = isHorizontal(first.inwards) ? DOWN : RIGHT;
  const inRow = (way: Way, end: 'outside' | 'behind', place: number): boolean =>
    tileOf(site, way[end]) === tileOf(site, moved(first[end], along, place));
  const doorway: Way[] = [];
  for (const way of ways) {
    const place = doorway.length;
    if (way.inwards === first.inwards && inRow(way, 'outside', place) && inRow(way, 'behind', place)) {
      doorway.push(way);
    }
  }
  return doorway;
}

function houseAt(site: Corridors, doorway: Way[]): House {
  const [{ outside, behind, inwards }] = doorway;
  const half = (doorway.length - 1) / 2;
  // Actors stand between two tiles only side by side, so a door in a side wall is entered on a tile.
  const middle = (spot: Spot): Spot =>
    isHorizontal(inwards) ? moved(spot, DOWN, Math.floor(half)) : moved(spot, RIGHT, half);
  return furnish(site, middle(outside), middle(behind), inwards);
}

/** Finds the house from its door, and turns its inside into HOUSE cells, digging it out if it is solid. */
export function findHouse(site: Corridors, reachable: Uint8Array, report: Report): House | null {
  const doors = tilesWhere(site.cells, (cell) => cell === DOOR);
  if (doors.length === 0) return null;
  const ways = waysThrough(site, reachable, doors);
  const shut = ways.filter((way) => !reachable[tileOf(site, way.behind)]);
  const hollow = shut.filter(({ behind }) => cellAt(site, behind.x, behind.y) !== WALL);
  const solid = shut.filter((way) => isDeepInWall(site, way.behind));
  if (hollow.length + solid.length === 0) {
    if (ways.length === 0) report(doors[0], 'Pac-Man cannot reach the outside of this door.');
    else if (shut.length === ways.length) report(doors[0], 'There is no room for a house behind this door.');
    else report(doors[0], 'Pac-Man can walk to both sides of this door. Close the wall around the house.');
    return null;
  }
  const doorway = firstDoorway(site, hollow.length > 0 ? hollow : solid);
  if (hollow.length === 0) digBehind(site, doorway);
  const claimed = claim(site, reachable, tileOf(site, doorway[0].behind));
  for (const door of doors) {
    if (!claimed.has(door)) report(door, 'This door is not part of the ghost house. A maze has one house.');
  }
  return houseAt(site, doorway);
}
