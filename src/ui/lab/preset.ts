import * as v from 'valibot';
import type { GameClient } from '../../protocol/client.ts';
import { Changes, whole } from '../../replay/schema.ts';
import { RULE_SET_NAMES } from '../../sim/rule-sets.ts';
import { MAX_LEVEL, MAX_SEED } from '../../sim/setup.ts';
import type { Tuning } from '../../sim/tunables.ts';
import { changesFrom } from '../../sim/tuning.ts';

const PRESET_FORMAT = 'ghostlight-preset';
export const PRESET_VERSION = 1;
export const MAX_NAME_LENGTH = 40;
export const UNNAMED = 'My ghosts';
/** Room for the largest maze, which a link may carry. */
export const MAX_PRESET_BYTES = 256 << 10;
export const PRESET_TOO_LARGE = 'A preset can be at most 256 kB, and this one is larger.';

const PresetSchema = v.object({
  name: v.pipe(
    v.string('It must be text.'),
    v.transform((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
    v.check(
      (name) => name.length > 0 && name.length <= MAX_NAME_LENGTH,
      `It must have 1 to ${MAX_NAME_LENGTH} characters.`,
    ),
  ),
  /** Changes to the defaults of whichever rule set is being played. */
  tuning: Changes,
  /** A link also says what to play it on. */
  game: v.optional(
    v.object({
      rules: v.picklist(RULE_SET_NAMES),
      extras: v.array(v.string()),
      maze: v.union([v.object({ name: v.string() }), v.object({ text: v.string() })]),
      seed: whole(0, MAX_SEED),
      level: whole(1, MAX_LEVEL),
    }),
  ),
});
export type Preset = v.InferOutput<typeof PresetSchema>;

const Format = v.object({ format: v.literal(PRESET_FORMAT) });
const Version = v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) });
const LONGEST_REASON = 200;

/** What a preset of this tuning holds. The game's speed is the viewer's affair, and changes no tick. */
export function presetChanges(defaults: Tuning, tuning: Partial<Tuning>): Partial<Tuning> {
  const { 'game.speed': _speed, ...changes } = changesFrom(defaults, tuning);
  return changes;
}

export const changesOnScreen = ({ board, tuning }: Pick<GameClient, 'board' | 'tuning'>): Partial<Tuning> =>
  presetChanges(board.rules.tuning, tuning);

/** Tells a preset from a replay, also when it is too damaged to parse. */
export const claimsToBePreset = (text: string): boolean => text.includes(`"${PRESET_FORMAT}"`);

export const writePreset = ({ name, tuning, game }: Preset): string =>
  `${JSON.stringify({ format: PRESET_FORMAT, version: PRESET_VERSION, name, tuning, game }, null, 2)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const reason = (cause as SyntaxError).message;
    throw new Error(`This is not a preset, or it is damaged or cut short: ${reason}`, { cause });
  }
}

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, file: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, file, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const reason = issue.input === undefined ? 'It is missing.' : issue.message.slice(0, LONGEST_REASON);
  throw new Error(`This preset has a fault in "${v.getDotPath(issue)}". ${reason}`);
}

/** Throws a message for the player. */
export function readPreset(text: string): Preset {
  if (text.length > MAX_PRESET_BYTES) throw new Error(PRESET_TOO_LARGE);
  const file = parseJson(text);
  if (!v.is(Format, file)) throw new Error('This is not a Ghostlight preset.');
  if (parsed(Version, file).version > PRESET_VERSION)
    throw new Error('This preset is from a newer Ghostlight. Update to open it.');
  return parsed(PresetSchema, file);
}
