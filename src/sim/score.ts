import type { Emit, EventKind } from './events.ts';
import type { Actor, State } from './state.ts';

/** Adds points that were won where `at` stands. */
export function award(state: State, kind: EventKind, at: Actor, points: number, emit: Emit): void {
  const { extraLifeScore } = state.rules;
  const before = state.score;
  state.score += points;
  emit(kind, at.x, at.y, points);
  if (before < extraLifeScore && state.score >= extraLifeScore) {
    state.lives++;
    emit('extraLife', at.x, at.y, 0);
  }
}
