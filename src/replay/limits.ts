import { seconds } from '../sim/units.ts';

export const MAX_REPLAY_BYTES = 16 << 20;
export const REPLAY_TOO_LARGE = 'A replay can be at most 16 MB, and this one is larger.';
export const MAX_REPLAY_TICKS = seconds(24 * 60 * 60);
export const REPLAY_TOO_LONG = 'A replay can hold at most 24 hours of play.';
