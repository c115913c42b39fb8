import type { Ghost, State } from './state.ts';

/** Eyes take no notice of modes or energizers. */
export const hasBody = ({ errand }: Ghost): boolean =>
  errand === 'roaming' || errand === 'waiting' || errand === 'leaving';

export function signalReversal(state: State): void {
  for (const ghost of state.ghosts) if (hasBody(ghost)) ghost.mustReverse = true;
}

/** Moves past any finished waves, and gives the mode that now rules. */
export function modeNow(state: State): State['mode'] {
  const { waves, forcedMode } = state.dials;
  while (state.wave < waves.length && state.waveTicks >= waves[state.wave]) {
    state.waveTicks = 0;
    if (++state.wave === waves.length && state.rules.wavesRepeat) state.wave = 0;
  }
  if (forcedMode !== 'auto') return forcedMode;
  return state.wave < waves.length && state.wave % 2 === 0 ? 'scatter' : 'chase';
}

export function settleMode(state: State): void {
  const mode = modeNow(state);
  if (mode === state.mode) return;
  state.mode = mode;
  signalReversal(state);
}
