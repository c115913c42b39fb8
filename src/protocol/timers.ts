import { elroyStage } from '../sim/elroy.ts';
import { NONE, type State } from '../sim/state.ts';
import type { Timers } from './messages.ts';

export function timersOf(state: State): Timers {
  const { dials, wave, sharedDots } = state;
  const sharedCount = sharedDots !== NONE;
  return {
    mode: state.mode,
    waveTicksLeft: wave < dials.waves.length ? Math.max(0, dials.waves[wave] - state.waveTicks) : null,
    releaseTicksLeft: Math.max(0, dials.releaseTicks - state.ticksSinceDot),
    sharedCount,
    release: dials.ghosts.map(({ releaseDots, sharedReleaseDots }, id) =>
      sharedCount
        ? { dots: sharedDots, limit: sharedReleaseDots }
        : { dots: state.ghosts[id].dotsCounted, limit: releaseDots },
    ),
    elroy: elroyStage(state, state.ghosts[0]),
  };
}
