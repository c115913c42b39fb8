import { has, isHorizontal, opposite } from '../maze/direction.ts';
import { advance, gapToCentre } from './motion.ts';
import { NONE, type Pacman, type State } from './state.ts';
import { askedDir, dropPress, takePress } from './steering.ts';
import { HALF_TILE, TILE } from './units.ts';

function steer({ maze, dials, pacman }: State): void {
  // Past the centre there is room to go back, even where the tile has no exit that way.
  const behind = gapToCentre(pacman) < 0 ? 1 << opposite(pacman.dir) : 0;
  if (takePress(pacman, maze.exits[pacman.tile] | behind)) pacman.resting = false;
  else if (!dials.buffered) dropPress(pacman);
}

/** Cornering: after an early or late turn he drifts to the new centre line as he goes. */
function corner(pacman: Pacman, speed: number): void {
  const horizontal = isHorizontal(pacman.dir);
  const off = HALF_TILE - ((horizontal ? pacman.y : pacman.x) % TILE);
  if (off === 0) return;
  const drift = Math.max(-speed, Math.min(speed, off));
  if (horizontal) pacman.y += drift;
  else pacman.x += drift;
}

export function movePacman(state: State): void {
  const { maze, dials, pacman } = state;
  pacman.fromTile = pacman.tile;
  if (askedDir(pacman) !== NONE) steer(state);
  if (pacman.resting) return;
  if (pacman.stallTicks > 0) {
    pacman.stallTicks--;
    return;
  }
  const speed = state.frightTicks > 0 ? dials.pacmanFrightSpeed : dials.pacmanSpeed;
  const room = has(maze.exits[pacman.tile], pacman.dir) ? speed : Math.min(speed, gapToCentre(pacman));
  pacman.moving = room > 0;
  corner(pacman, speed);
  if (room > 0) advance(maze, pacman, room);
}
