import { leaveHouse } from './house.ts';
import { CLYDE, PINKY } from './names.ts';
import { type Ghost, NONE, type State } from './state.ts';

function firstWaiting({ ghosts }: State): Ghost | undefined {
  for (let id = PINKY; id <= CLYDE; id++) if (ghosts[id].errand === 'waiting') return ghosts[id];
  return undefined;
}

function countSharedDot(state: State): void {
  const count = ++state.sharedDots;
  for (const ghost of state.ghosts) {
    // A limit tuned down to nothing is met by the first dot.
    if (count !== Math.max(1, state.dials.ghosts[ghost.id].sharedReleaseDots)) continue;
    const waiting = ghost.errand === 'waiting';
    if (ghost.id !== CLYDE && waiting) leaveHouse(ghost);
    else if (ghost.id === CLYDE && (waiting || ghost.errand === 'absent')) state.sharedDots = NONE;
  }
}

export function countDotForRelease(state: State): void {
  state.ticksSinceDot = 0;
  if (state.sharedDots !== NONE) countSharedDot(state);
  else {
    const ghost = firstWaiting(state);
    if (ghost) ghost.dotsCounted++;
  }
}

export function releaseGhosts(state: State): void {
  const starved = ++state.ticksSinceDot >= state.dials.releaseTicks;
  if (starved) state.ticksSinceDot = 0;
  const ghost = firstWaiting(state);
  if (!ghost) return;
  const counted = state.sharedDots === NONE && ghost.dotsCounted >= state.dials.ghosts[ghost.id].releaseDots;
  if (starved || counted) leaveHouse(ghost);
}
