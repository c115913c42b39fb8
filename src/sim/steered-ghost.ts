import { has, opposite, without } from '../maze/direction.ts';
import type { Emit } from './events.ts';
import { restartGhost } from './ghost-start.ts';
import { advance, gapToCentre } from './motion.ts';
import { type Ghost, NONE, type State } from './state.ts';
import { askedDir, dropPress, takePress } from './steering.ts';
import { seconds } from './units.ts';

const STUCK_TICKS = seconds(0.25);

/** Moves a ghost that a player steers. It turns at tile centres, and goes back only at a dead end. */
export function moveSteeredGhost(state: State, ghost: Ghost, speed: number, emit: Emit): void {
  const { maze } = state;
  const exits = without(maze.exits[ghost.tile], opposite(ghost.dir));
  const gap = gapToCentre(ghost);
  const asked = askedDir(ghost);
  if (!state.dials.buffered && asked !== NONE && (gap < 0 || !has(exits, asked))) dropPress(ghost);
  if (gap < 0 || gap >= speed) {
    advance(maze, ghost, speed);
    return;
  }
  advance(maze, ghost, gap);
  if (!takePress(ghost, exits) && exits === 0) ghost.dir = opposite(ghost.dir);
  ghost.moving = has(maze.exits[ghost.tile], ghost.dir);
  if (ghost.moving) {
    ghost.stuckTicks = 0;
    advance(maze, ghost, speed - gap);
  } else if (gap === 0 && ++ghost.stuckTicks >= STUCK_TICKS) restartGhost(state, ghost, 'sentBack', emit);
}
