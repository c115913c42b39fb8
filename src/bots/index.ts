import type { Dice } from '../maze/random.ts';
import type { Bot } from './bot.ts';
import { casual } from './casual.ts';
import { expert } from './expert.ts';
import type { BotName } from './names.ts';
import { random } from './random.ts';

export type { Bot };

const BOTS: Record<BotName, (dice: Dice) => Bot> = { random, casual, expert };

/** The seed is turned over, so that a bot given the game's seed does not roll the ghosts' dice. */
export const makeBot = (name: BotName, seed: number): Bot => BOTS[name]({ rng: ~seed });
