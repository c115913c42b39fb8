import { type Dir, DOWN, DX, DY, isHorizontal, LEFT, RIGHT, UP } from '../maze/direction.ts';
import type { Maze, Spot } from '../maze/maze.ts';
import { type Actor, NONE } from './state.ts';
import { HALF_TILE, TILE } from './units.ts';

export const toUnits = (tiles: number): number => (tiles * TILE) | 0;
export const toTiles = (units: number): number => (units / TILE) | 0;

/** How far it is to its tile's centre along its heading; negative once past it. */
export function gapToCentre({ x, y, dir }: Actor): number {
  const along = (isHorizontal(dir) ? x : y) % TILE;
  return dir >= DOWN ? HALF_TILE - along : along - HALF_TILE;
}

/** Moves it straight on, wrapping at the maze's edges. Returns whether it entered another tile. */
export function advance(maze: Maze, actor: Actor, distance: number): boolean {
  // A plain product can be -0, which would push all of this into floating point.
  let x = actor.x + Math.imul(DX[actor.dir], distance);
  let y = actor.y + Math.imul(DY[actor.dir], distance);
  const right = maze.width * TILE;
  const bottom = maze.height * TILE;
  if (x < 0) x += right;
  else if (x >= right) x -= right;
  if (y < 0) y += bottom;
  else if (y >= bottom) y -= bottom;
  actor.x = x;
  actor.y = y;
  const tile = toTiles(y) * maze.width + toTiles(x);
  if (tile === actor.tile) return false;
  actor.tile = tile;
  actor.turnedAt = NONE;
  return true;
}

/** Moves it towards a spot, one axis at a time. Returns whether it is there. */
export function approach(maze: Maze, actor: Actor, spot: Spot, distance: number): boolean {
  const across = toUnits(spot.x) - actor.x;
  const down = toUnits(spot.y) - actor.y;
  if (down !== 0 && (across === 0 || !isHorizontal(actor.dir))) {
    actor.dir = down > 0 ? DOWN : UP;
    advance(maze, actor, Math.min(Math.abs(down), distance));
  } else if (across !== 0) {
    actor.dir = across > 0 ? RIGHT : LEFT;
    advance(maze, actor, Math.min(Math.abs(across), distance));
  }
  return actor.x === toUnits(spot.x) && actor.y === toUnits(spot.y);
}

/** Sets it down afresh, with no presses waiting. */
export function place(maze: Maze, actor: Actor, spot: Spot, dir: Dir): void {
  actor.x = toUnits(spot.x);
  actor.y = toUnits(spot.y);
  advance(maze, actor, 0);
  actor.fromTile = actor.tile;
  actor.dir = dir;
  actor.moving = false;
  actor.wanted = actor.turnedAt = NONE;
  actor.firstTurn = actor.secondTurn = 0;
}
