import type { GhostName } from './names.ts';
import { RULE_SETS, type RuleSetName } from './rule-sets.ts';
import type { Tuning } from './tunables.ts';

/** In place of a built-in maze's name: a new maze every level. */
export const GENERATED = 'generated';
export const MAX_SEED = 2 ** 32 - 1;
export const MAX_LEVEL = 9999;

/** What a person chooses before a game. It is plain JSON. */
export interface Setup {
  rules: RuleSetName;
  /** Keys of the rule set's extras. */
  extras: string[];
  maze: { name: string } | { text: string };
  seed: number;
  level: number;
  tuning: Partial<Tuning>;
  /** The ghosts that people steer, where the rule set has seats for them. */
  steered: GhostName[];
  /** In place of the rule set's number of ghosts. */
  ghostCount?: number;
  /** In place of the rule set's number of boards to clear. */
  boards?: number;
}

export const defaultSetup = (rules: RuleSetName): Setup => ({
  rules,
  extras: [],
  maze: { name: RULE_SETS[rules].maze },
  seed: 1,
  level: 1,
  tuning: {},
  steered: [],
});

/** Reads `all`, or keys with commas between them. Throws on one that the rule set does not have. */
export function parseExtras(rules: RuleSetName, list: string): string[] {
  const known = RULE_SETS[rules].extras.map(({ key }) => key);
  const asked = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = asked.find((key) => key !== 'all' && !known.includes(key));
  if (unknown === undefined) return known.filter((key) => asked.includes(key) || asked.includes('all'));
  const choices = known.length > 0 ? `It has ${known.join(', ')}.` : 'It has none.';
  throw new Error(`${RULE_SETS[rules].label} has no extra called "${unknown}". ${choices}`);
}
