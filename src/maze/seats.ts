import { cellAt, type Grid } from './corridors.ts';
import { type Dir, DOWN, DX, DY, LEFT, opposite, RIGHT, UP } from './direction.ts';
import { HOUSE, type House, type Spot } from './maze.ts';

const STEP = 1 / 8;
const SEAT_GAP = 2;
const FULL_BOB = 0.5;
/** In a deep house the ghosts still wait near the door. */
const DEEPEST_CENTRE = 3;

export const moved = (spot: Spot, dir: Dir, tiles: number): Spot => ({
  x: spot.x + DX[dir] * tiles,
  y: spot.y + DY[dir] * tiles,
});

/** Whether a ghost one tile across is wholly in the house here. */
function fits(grid: Grid, { x, y }: Spot): boolean {
  const reach = [STEP / 2 - 0.5, 0.5 - STEP / 2];
  return reach.every((dx) => reach.every((dy) => cellAt(grid, x + dx, y + dy) === HOUSE));
}

function roomFrom(grid: Grid, spot: Spot, dir: Dir, most: number): number {
  let room = 0;
  while (room < most && fits(grid, moved(spot, dir, room + STEP))) room += STEP;
  return room;
}

/** Lays out a house of any shape. `threshold` is the first place inside, straight in from the entrance. */
export function furnish(grid: Grid, entrance: Spot, threshold: Spot, inwards: Dir): House {
  const centre = moved(threshold, inwards, roomFrom(grid, threshold, inwards, 2 * DEEPEST_CENTRE) / 2);
  const seatTo = (dir: Dir): Spot => moved(centre, dir, roomFrom(grid, centre, dir, SEAT_GAP));
  const across = seatTo(RIGHT).x - seatTo(LEFT).x;
  const down = seatTo(DOWN).y - seatTo(UP).y;
  const inkysSide = across >= down ? LEFT : UP;
  const seats = [centre, centre, seatTo(inkysSide), seatTo(opposite(inkysSide))];
  const headroom = seats.flatMap((seat) => [
    roomFrom(grid, seat, UP, FULL_BOB),
    roomFrom(grid, seat, DOWN, FULL_BOB),
  ]);
  return { entrance, centre, seats, bob: Math.max(STEP, Math.min(...headroom)) };
}
