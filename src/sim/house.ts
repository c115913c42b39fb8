import { DOWN, has, LEFT, RIGHT, UP } from '../maze/direction.ts';
import type { House, Spot } from '../maze/maze.ts';
import { chooseExit, planAhead } from './choice.ts';
import type { Emit } from './events.ts';
import { advance, approach, toUnits } from './motion.ts';
import { BLINKY, CLYDE } from './names.ts';
import type { Ghost, State } from './state.ts';
import { PIXEL } from './units.ts';

export const EYES_SPEED = 2 * PIXEL;
const HOUSE_SPEED = PIXEL / 2;
const WAYPOINTS = 3;

/** The way out: seat, centre, entrance. */
const waypoint = (house: House, ghost: Ghost, index: number): Spot =>
  index === 0 ? house.seats[ghost.id] : index === 1 ? house.centre : house.entrance;

export function leaveHouse(ghost: Ghost): void {
  ghost.errand = 'leaving';
  ghost.leg = 0;
}

/** From the entrance a ghost sets off to the left, or to the right if the mode changed while it was in. */
export function setOffFromEntrance(state: State, ghost: Ghost): void {
  const side = ghost.mustReverse ? RIGHT : LEFT;
  ghost.dir = side;
  ghost.errand = 'roaming';
  ghost.mustReverse = false;
  if (ghost.id === CLYDE) state.elroyWaits = false;
  const isOpen = has(state.maze.exits[ghost.tile], side);
  planAhead(state, ghost, isOpen ? side : chooseExit(state, ghost, ghost.tile, side));
}

function bob({ maze }: State, house: House, ghost: Ghost): void {
  const reach = toUnits(house.bob);
  const below = ghost.y - toUnits(house.seats[ghost.id].y);
  if (below >= reach) ghost.dir = UP;
  else if (below <= -reach) ghost.dir = DOWN;
  advance(maze, ghost, Math.min(HOUSE_SPEED, ghost.dir === UP ? reach + below : reach - below));
}

/** Moves a ghost along the way out, or its eyes along the same way in. Returns whether it has arrived. */
function followWaypoints({ maze }: State, house: House, ghost: Ghost): boolean {
  const leaving = ghost.errand === 'leaving';
  const spot = waypoint(house, ghost, leaving ? ghost.leg : WAYPOINTS - 1 - ghost.leg);
  return approach(maze, ghost, spot, leaving ? HOUSE_SPEED : EYES_SPEED) && ++ghost.leg === WAYPOINTS;
}

function revive(ghost: Ghost, emit: Emit): void {
  ghost.errand = 'waiting';
  ghost.dir = UP;
  if (ghost.id === BLINKY) leaveHouse(ghost);
  emit('revived', ghost.x, ghost.y, ghost.id);
}

/** Moves a ghost that is waiting, leaving or entering. */
export function moveInHouse(state: State, house: House, ghost: Ghost, emit: Emit): void {
  if (ghost.errand === 'waiting') bob(state, house, ghost);
  else if (followWaypoints(state, house, ghost)) {
    if (ghost.errand === 'leaving') setOffFromEntrance(state, ghost);
    else revive(ghost, emit);
  }
}
