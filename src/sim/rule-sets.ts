import { arcade } from './rule-sets/arcade.ts';
import { powerups } from './rule-sets/powerups.ts';
import { proto } from './rule-sets/proto.ts';
import { versus } from './rule-sets/versus.ts';

export const RULE_SETS = { arcade, proto, powerups, versus };

export type RuleSetName = keyof typeof RULE_SETS;
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
