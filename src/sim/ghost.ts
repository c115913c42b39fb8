import { opposite, UP } from '../maze/direction.ts';
import { SLOW } from '../maze/maze.ts';
import { chooseExit, homeTile, isBarredFromUp, planAhead } from './choice.ts';
import { elroyStage } from './elroy.ts';
import type { Emit } from './events.ts';
import { restartGhost } from './ghost-start.ts';
import { EYES_SPEED, moveInHouse } from './house.ts';
import { advance, gapToCentre } from './motion.ts';
import type { Ghost, State } from './state.ts';
import { moveSteeredGhost } from './steered-ghost.ts';
import { TILE } from './units.ts';

function speedOf(state: State, ghost: Ghost): number {
  const dials = state.dials.ghosts[ghost.id];
  const speed = ghost.frightened ? dials.frightSpeed : dials.speeds[elroyStage(state, ghost)];
  return state.maze.traits[ghost.tile] & SLOW ? Math.min(speed, dials.tunnelSpeed) : speed;
}

function followPlan(state: State, ghost: Ghost, speed: number): void {
  let distance = speed;
  if (ghost.exit !== ghost.dir) {
    const gap = gapToCentre(ghost);
    if (gap < distance) {
      advance(state.maze, ghost, gap);
      // It may have chosen this turn while it was still frightened.
      if (ghost.exit === UP && isBarredFromUp(state, ghost, ghost.tile)) {
        planAhead(state, ghost, chooseExit(state, ghost, ghost.tile, ghost.dir));
      }
      ghost.dir = ghost.exit;
      distance -= gap;
    }
  }
  if (!advance(state.maze, ghost, distance)) return;
  if (ghost.mustReverse) {
    ghost.mustReverse = false;
    ghost.dir = ghost.nextExit = opposite(ghost.dir);
  }
  planAhead(state, ghost, ghost.nextExit);
}

function returnHome(state: State, ghost: Ghost, emit: Emit): void {
  if (ghost.tile !== homeTile(state, ghost)) followPlan(state, ghost, EYES_SPEED);
  else if (state.maze.house) {
    ghost.errand = 'entering';
    ghost.leg = 0;
    moveInHouse(state, state.maze.house, ghost, emit);
  } else restartGhost(state, ghost, 'revived', emit);
}

function countDownGrace({ pacman }: State, ghost: Ghost): void {
  const across = pacman.x - ghost.x;
  const down = pacman.y - ghost.y;
  const clearance = ghost.graceTiles * TILE;
  if (ghost.graceTicks > 1 || across * across + down * down >= clearance * clearance) ghost.graceTicks--;
}

export function moveGhost(state: State, ghost: Ghost, emit: Emit): void {
  ghost.fromTile = ghost.tile;
  if (ghost.errand === 'roaming') {
    if (ghost.graceTicks > 0) countDownGrace(state, ghost);
    // One that is walled in on all sides has nowhere to go.
    const speed = state.maze.exits[ghost.tile] === 0 ? 0 : speedOf(state, ghost);
    ghost.moving = speed > 0;
    if (state.dials.ghosts[ghost.id].steered) moveSteeredGhost(state, ghost, speed, emit);
    else followPlan(state, ghost, speed);
  } else if (ghost.errand !== 'absent') {
    ghost.moving = true;
    if (ghost.errand === 'returning') returnHome(state, ghost, emit);
    else if (state.maze.house) moveInHouse(state, state.maze.house, ghost, emit);
  }
}
