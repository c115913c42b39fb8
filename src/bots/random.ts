import type { Dir } from '../maze/direction.ts';
import { type Dice, roll } from '../maze/random.ts';
import { NONE } from '../sim/state.ts';
import type { Bot } from './bot.ts';

const LONGEST_WAIT_TICKS = 30;

/** Presses any direction, about four times a second. */
export function random(dice: Dice): Bot {
  let waitTicks = 0;
  return () => {
    if (waitTicks-- > 0) return NONE;
    waitTicks = roll(dice, LONGEST_WAIT_TICKS);
    return roll(dice, 4) as Dir;
  };
}
