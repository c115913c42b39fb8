import { BLINKY } from './names.ts';
import type { Ghost, State } from './state.ts';

/** Cruise Elroy's stage: 0 for any ghost but Blinky, or while there are dots enough. */
export function elroyStage({ dials, dotsLeft, elroyWaits }: State, ghost: Ghost): number {
  if (ghost.id !== BLINKY || dotsLeft > dials.elroyDots || elroyWaits) return 0;
  return dotsLeft * 2 > dials.elroyDots ? 1 : 2;
}

export const isChasing = (state: State, ghost: Ghost): boolean =>
  state.mode === 'chase' || elroyStage(state, ghost) > 0;
