import { type Dir, DOWN, LEFT, RIGHT, UP } from '../maze/direction.ts';

/** The direction nearest to a movement on the screen. */
export function dominant(x: number, y: number): Dir {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}
