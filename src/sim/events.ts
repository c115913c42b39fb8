import type { PowerUpKind } from './names.ts';

/**
 * What can happen in a tick. `value` is the points won, except for `ready` and `cleared` (the level)
 * and for `caught`, `revived` and `sentBack` (the ghost's index in GHOST_NAMES).
 */
export type EventKind =
  | 'ready'
  | 'dot'
  | 'energizer'
  | 'fruitShown'
  | 'fruit'
  | PowerUpKind
  | 'ghostEaten'
  | 'revived'
  | 'sentBack'
  | 'extraLife'
  | 'caught'
  | 'cleared'
  | 'won'
  | 'lost';

/** Hears events as they happen, at a place in units. A call, not an object, so a tick allocates nothing. */
export type Emit = (kind: EventKind, x: number, y: number, value: number) => void;

export const unheard: Emit = () => {};
