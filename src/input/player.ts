import type { Dir } from '../maze/direction.ts';
import type { Action } from './keys.ts';

/** What one person holds: the name of a key set, `Keys` (the bound ones), `Touch` or `Gamepad 1`. */
export type Device = string;

export const BOUND_KEYS: Device = 'Keys';
export const TOUCH: Device = 'Touch';
export const gamepadAt = (index: number): Device => `Gamepad ${index + 1}`;

/** Hears what players ask for, whichever device they ask with. */
export interface Listener {
  /** `fresh` is false when a direction was already held, and only counts again now. */
  direction(device: Device, dir: Dir, fresh: boolean): void;
  action(action: Action, down: boolean): void;
}
