import * as v from 'valibot';
import { Changes, whole } from '../../replay/schema.ts';
import { RULE_SET_NAMES } from '../../sim/rule-sets.ts';
import { MAX_LEVEL, MAX_SEED } from '../../sim/setup.ts';
import type { Tuning } from '../../sim/tunables.ts';
import { changesFrom } from '../../sim/tuning.ts';

export const PRESET_FORMAT = 'ghostlight-preset';
export const PRESET_VERSION = 1;
export const MAX_NAME_LENGTH = 40;
/** Room for the largest maze, which a link may carry. */
export const MAX_PRESET_BYTES = 256 << 10;
export const PRESET_TOO_LARGE = 'A preset can be at most 256 kB, and this one is larger.';

const PresetSchema = v.object({
  name: v.pipe(
    v.string(),
    v.trim(),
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

const Header = v.object({
  format: v.literal(PRESET_FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const LONGEST_REASON = 200;

/** What a preset of this tuning holds. The game's speed is the viewer's affair, and changes no tick. */
export function presetChanges(defaults: Tuning, tuning: Partial<Tuning>): Partial<Tuning> {
  const { 'game.speed': _speed, ...changes } = changesFrom(defaults, tuning);
  return changes;
}

export const writePreset = (preset: Preset): string =>
  `${JSON.stringify({ format: PRESET_FORMAT, version: PRESET_VERSION, ...preset }, null, 2)}\n`;

/** Throws a message for the player. */
export function readPreset(text: string): Preset {
  if (text.length > MAX_PRESET_BYTES) throw new Error(PRESET_TOO_LARGE);
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success)
    throw new Error('This is not a preset, or it is damaged or cut short: it is not valid JSON.');
  const file = json.output;
  if (!v.is(Header, file)) throw new Error('This is not a Ghostlight preset.');
  if (file.version > PRESET_VERSION)
    throw new Error('This preset is from a newer Ghostlight. Update to open it.');
  const preset = v.safeParse(PresetSchema, file, { abortEarly: true });
  if (preset.success) return preset.output;
  const [issue] = preset.issues;
  const reason = issue.input === undefined ? 'It is missing.' : issue.message.slice(0, LONGEST_REASON);
  throw new Error(`This preset has a fault in "${v.getDotPath(issue)}". ${reason}`);
}
