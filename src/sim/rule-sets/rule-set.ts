import type { BrainName } from '../brains/index.ts';
import { GHOST_NAMES } from '../names.ts';
import type { Rules } from '../rules.ts';
import { INITIAL_TUNING, type Tuning } from '../tunables.ts';

/** A switch on the New Game screen. */
export interface Extra {
  key: string;
  label: string;
  changes: Partial<Rules>;
}

export interface RuleSet {
  label: string;
  blurb: string;
  /** The name of its own maze. */
  maze: string;
  rules: Rules;
  extras: Extra[];
  /** People can take the ghosts' seats. */
  seats: boolean;
}

export const everyGhostThinks = (brain: BrainName): Tuning => ({
  ...INITIAL_TUNING,
  ...Object.fromEntries(GHOST_NAMES.map((name) => [`${name}.brain`, brain])),
});
