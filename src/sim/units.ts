export const TICKS_PER_SECOND = 60;

/** Positions are in 80ths of an arcade pixel, so that 1% of full speed is one unit a tick. */
export const PIXEL = 80;
export const TILE = 8 * PIXEL;
export const HALF_TILE = TILE / 2;

export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);

export const READY_TICKS = seconds(2);
export const DYING_TICKS = seconds(2.5);
export const CLEARED_TICKS = seconds(2);
