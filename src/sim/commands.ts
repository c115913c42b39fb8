import type { Dir } from '../maze/direction.ts';
import type { Seat, Turn } from './names.ts';
import type { Tuning } from './tunables.ts';

/** Everything from outside that can change a game. */
export type Command =
  | { type: 'steer'; seat: Seat; dir: Dir }
  | { type: 'turn'; seat: Seat; turn: Turn }
  | { type: 'tune'; changes: Partial<Tuning> }
  | { type: 'level'; level: number };
