import * as v from 'valibot';
import { BOT_NAMES } from '../bots/names.ts';
import { playBack } from '../replay/recording.ts';
import { Changes, parseRecording } from '../replay/schema.ts';
import { GHOST_NAMES } from '../sim/names.ts';
import { RULE_SET_NAMES } from '../sim/rule-sets.ts';
import type { Setup } from '../sim/setup.ts';
import { SUSPENDED_VERSION, type Suspended } from './journal.ts';
import { Session } from './session.ts';

const SetupSchema: v.GenericSchema<unknown, Setup> = v.object({
  rules: v.picklist(RULE_SET_NAMES),
  extras: v.array(v.string()),
  maze: v.union([v.object({ text: v.string() }), v.object({ name: v.string() })]),
  seed: v.number(),
  level: v.number(),
  tuning: Changes,
  steered: v.array(v.picklist(GHOST_NAMES)),
  ghostCount: v.optional(v.number()),
  boards: v.optional(v.number()),
});

const SuspendedSchema: v.GenericSchema<string, Suspended> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(SUSPENDED_VERSION),
    game: v.pipe(v.unknown(), v.transform(parseRecording)),
    setup: v.nullable(SetupSchema),
    tick: v.number(),
    tuning: Changes,
    pilot: v.nullable(v.picklist(BOT_NAMES)),
    watching: v.boolean(),
    ranked: v.boolean(),
  }),
);

/** Plays a suspended game's log again, and leaves it paused where it stood. */
export function restoreSession(text: string): { session: Session; setup: Setup | null } {
  try {
    const { game, setup, tick, tuning, pilot, watching, ranked } = v.parse(SuspendedSchema, text);
    const timeline = playBack(game);
    const session = watching ? Session.watching(timeline) : new Session(timeline);
    session.setPilot(pilot);
    session.seek(tick);
    if (!watching) session.tune(tuning);
    session.ranked = ranked;
    return { session, setup };
  } catch (cause) {
    throw new Error('The saved game is damaged or from a newer Ghostlight, so it cannot go on.', { cause });
  }
}
