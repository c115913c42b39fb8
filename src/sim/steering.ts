import { type Dir, type Exits, has, opposite } from '../maze/direction.ts';
import type { Turn } from './names.ts';
import { type Actor, NONE } from './state.ts';

const QUARTER_TURNS = { left: 1, right: 3 };

/** A press in the screen's directions. It replaces whatever was waiting. */
export function want(actor: Actor, dir: Dir | typeof NONE): void {
  actor.wanted = dir;
  actor.firstTurn = actor.secondTurn = 0;
}

/** A press over the shoulder. Two turns can wait; a third replaces the second. */
export function queueTurn(actor: Actor, turn: Turn): void {
  const back = opposite(actor.dir);
  if (turn === 'straight') want(actor, NONE);
  else if (turn === 'back') want(actor, actor.wanted === back ? NONE : back);
  else {
    if (actor.wanted !== back) actor.wanted = NONE;
    if (actor.firstTurn === 0) actor.firstTurn = QUARTER_TURNS[turn];
    else actor.secondTurn = QUARTER_TURNS[turn];
  }
}

/** Where its player asks it to go next. */
export function askedDir(actor: Actor): Dir | typeof NONE {
  if (actor.wanted !== NONE || actor.firstTurn === 0) return actor.wanted;
  return ((actor.dir + actor.firstTurn) & 3) as Dir;
}

export function dropPress(actor: Actor): void {
  if (actor.wanted !== NONE) actor.wanted = NONE;
  else {
    actor.firstTurn = actor.secondTurn;
    actor.secondTurn = 0;
  }
}

/** Takes the waiting press if it is among `exits`. Returns whether it did. */
export function takePress(actor: Actor, exits: Exits): boolean {
  const dir = askedDir(actor);
  if (dir === NONE) return false;
  const queued = actor.wanted === NONE;
  if (queued && actor.turnedAt === actor.tile) return false;
  if (!has(exits, dir)) {
    // Against a wall its opening will never come, and it would block the presses behind it.
    if (queued && !has(exits, actor.dir)) dropPress(actor);
    return false;
  }
  actor.turnedAt = queued ? actor.tile : NONE;
  actor.dir = dir;
  dropPress(actor);
  return true;
}
