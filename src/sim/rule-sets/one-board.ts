import type { Level, Rules } from '../rules.ts';
import { arcade } from './arcade.ts';

/** Arcade's first level as a game by itself, without fruit, Elroy, forbidden turns or an extra life. */
export const oneBoard = (level: Partial<Level>): Rules => ({
  ...arcade.rules,
  boards: 1,
  extraLifeScore: 0,
  forbidsUpTurns: false,
  fruit: { ...arcade.rules.fruit, afterDots: [] },
  levels: [{ ...arcade.rules.levels[0], elroyDots: 0, ...level }],
});
