import type { State } from './state.ts';
import { hasBody, signalReversal } from './waves.ts';

const FLASH_TICKS = 28;

export function startFright(state: State): void {
  signalReversal(state);
  state.nextGhostPoints = state.rules.ghostPoints.first;
  state.frightTicks = state.dials.frightTicks;
  for (const ghost of state.ghosts) ghost.frightened = state.frightTicks > 0 && hasBody(ghost);
}

export function countDownFright(state: State): void {
  if (--state.frightTicks === 0) for (const ghost of state.ghosts) ghost.frightened = false;
}

/** Whether blue ghosts show white just now. A short fright flashes faster, to fit its flashes in. */
export function isFlashWhite({ frightTicks, dials }: State): boolean {
  const { flashes } = dials.level;
  const period = Math.min(FLASH_TICKS, Math.floor(dials.frightTicks / flashes));
  return frightTicks > 0 && frightTicks <= period * flashes && (frightTicks - 1) % period < period / 2;
}
