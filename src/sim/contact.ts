import { chooseExit, planAhead } from './choice.ts';
import type { Emit } from './events.ts';
import { restartGhost } from './ghost-start.ts';
import { gapToCentre } from './motion.ts';
import { award } from './score.ts';
import { enterPhase, type Ghost, type Pacman, type State } from './state.ts';
import { hasBody } from './waves.ts';

/** Swapping tiles counts too, so that nobody passes through a ghost head-on. */
const touches = (pacman: Pacman, ghost: Ghost): boolean =>
  (ghost.tile === pacman.tile || (ghost.tile === pacman.fromTile && ghost.fromTile === pacman.tile)) &&
  ghost.graceTicks === 0 &&
  hasBody(ghost);

function turnToEyes(state: State, ghost: Ghost): void {
  ghost.errand = 'returning';
  ghost.frightened = ghost.mustReverse = false;
  if (!state.dials.ghosts[ghost.id].steered) return;
  // A player's ghost has made no plan for its eyes to follow.
  planAhead(
    state,
    ghost,
    gapToCentre(ghost) < 0 ? ghost.dir : chooseExit(state, ghost, ghost.tile, ghost.dir),
  );
}

function eatGhost(state: State, ghost: Ghost, emit: Emit): void {
  const { ghostPoints, eatFreezeTicks, eatenGhosts } = state.rules;
  award(state, 'ghostEaten', ghost, state.nextGhostPoints, emit);
  state.nextGhostPoints = state.nextGhostPoints * ghostPoints.times + ghostPoints.plus;
  state.freezeTicks = eatFreezeTicks;
  if (eatenGhosts === 'sentBack') restartGhost(state, ghost, 'sentBack', emit);
  else turnToEyes(state, ghost);
}

export function resolveContacts(state: State, emit: Emit): void {
  const { pacman, ghosts } = state;
  let edible = false;
  for (let id = 0; id < ghosts.length; id++) {
    if (!touches(pacman, ghosts[id])) continue;
    if (ghosts[id].frightened) edible = true;
    else if (state.shieldTicks === 0 && !state.dials.invincible) {
      state.lives--;
      enterPhase(state, 'dying');
      emit('caught', pacman.x, pacman.y, id);
      return;
    }
  }
  if (!edible) return;
  for (const ghost of ghosts) if (ghost.frightened && touches(pacman, ghost)) eatGhost(state, ghost, emit);
}
