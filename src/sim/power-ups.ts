import type { Emit } from './events.ts';
import { startFright } from './fright.ts';
import { award } from './score.ts';
import { NONE, type State } from './state.ts';

export function collectPowerUps(state: State, emit: Emit): void {
  const { pacman, rules } = state;
  for (let index = 0; index < state.powerUps.length; index++) {
    if (state.powerUps[index] !== pacman.tile) continue;
    const kind = rules.powerUps[index];
    state.powerUps = state.powerUps.with(index, NONE);
    if (kind === 'power') startFright(state);
    if (kind === 'shield') state.shieldTicks = rules.shieldTicks;
    award(state, kind, pacman, kind === 'health' ? rules.points.health : 0, emit);
  }
}
