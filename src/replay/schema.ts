import * as v from 'valibot';
import { FRUITS, GHOST_COLOURS, GHOST_NAMES, POWER_UPS } from '../sim/names.ts';
import type { Level, Rules } from '../sim/rules.ts';
import { MAX_LEVEL, MAX_SEED } from '../sim/setup.ts';
import { INITIAL_TUNING } from '../sim/tunables.ts';
import { parseTuning } from '../sim/tuning.ts';
import { MAX_REPLAY_TICKS, REPLAY_TOO_LONG } from './limits.ts';
import { PRESS_CODES } from './moves.ts';
import type { Recording } from './recording.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

export const whole = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <Item>(item: Schema<Item>, least: number, most: number): Schema<Item[]> =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

const Count = whole(0, 1_000_000);
const Speed = whole(0, 300);
const Words = v.pipe(v.string(), v.maxLength(200));
const LevelNumber = whole(1, MAX_LEVEL);
export const Changes = v.pipe(
  v.custom<Record<string, unknown>>(
    (given) => given?.constructor === Object,
    'It must be an object of tunables and their values.',
  ),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parseTuning(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);

const LevelSchema: Schema<Level> = v.object({
  pacmanSpeed: Speed,
  pacmanFrightSpeed: Speed,
  ghostSpeed: Speed,
  ghostFrightSpeed: Speed,
  ghostTunnelSpeed: Speed,
  waves: list(Count, 0, 100),
  frightTicks: Count,
  flashes: Count,
  elroyDots: Count,
  releaseDots: list(Count, 4, 4),
  releaseTicks: Count,
  fruit: v.picklist(FRUITS),
  fruitPoints: Count,
});

const RulesSchema: Schema<Rules> = v.pipe(
  v.object({
    name: Words,
    wonMessage: Words,
    lostMessage: Words,
    lives: whole(1, 99),
    extraLifeScore: Count,
    boards: Count,
    levels: list(LevelSchema, 1, 256),
    dotScale: whole(1, 1_000_000),
    energizers: v.picklist(['keep', 'dots', 'corners']),
    addsPassage: v.boolean(),
    addsHouse: v.boolean(),
    points: v.object({ dot: Count, energizer: Count, health: Count }),
    startsAtRest: v.boolean(),
    dotStallTicks: Count,
    energizerStallTicks: Count,
    ghostColours: list(v.picklist(GHOST_COLOURS), 4, 4),
    ghostCount: v.nullable(whole(0, 4)),
    ghostStarts: v.picklist(['maze', 'random', 'around']),
    steered: list(v.picklist(GHOST_NAMES), 0, 4),
    wavesRepeat: v.boolean(),
    forbidsUpTurns: v.boolean(),
    sharedReleaseDots: list(Count, 4, 4),
    ghostPoints: v.object({ first: Count, times: whole(1, 10), plus: Count }),
    eatFreezeTicks: Count,
    eatenGhosts: v.picklist(['eyes', 'sentBack']),
    fruit: v.object({
      afterDots: list(Count, 0, 100),
      minTicks: Count,
      maxTicks: Count,
      place: v.picklist(['maze', 'random']),
    }),
    powerUps: list(v.picklist(POWER_UPS), 0, 12),
    shieldTicks: Count,
    // A tunable that is newer than the recording starts at the value that changes nothing.
    tuning: v.pipe(
      Changes,
      v.transform((changes) => ({ ...INITIAL_TUNING, ...changes })),
    ),
  }),
  v.check(({ fruit }) => fruit.minTicks <= fruit.maxTicks, 'fruit leaves before it comes'),
  v.check(
    ({ wavesRepeat, levels }) => !wavesRepeat || levels.every(({ waves }) => waves.length !== 1),
    'waves that repeat need a chase',
  ),
);

const Action = v.union([
  whole(0, PRESS_CODES - 1),
  v.object({ type: v.literal('tune'), changes: Changes }),
  v.object({ type: v.literal('level'), level: LevelNumber }),
]);

const RecordingSchema: Schema<Recording> = v.pipe(
  v.object({
    rules: RulesSchema,
    seed: whole(0, MAX_SEED),
    level: LevelNumber,
    tuning: Changes,
    generated: v.boolean(),
    mazes: v.record(v.string(), v.string()),
    ticks: v.pipe(whole(0, Infinity), v.maxValue(MAX_REPLAY_TICKS, REPLAY_TOO_LONG)),
    moves: v.array(v.tuple([whole(0, MAX_REPLAY_TICKS), Action])),
  }),
  v.check(
    ({ moves, ticks }) => moves.every(([tick], index) => tick <= (moves[index + 1]?.[0] ?? ticks)),
    'its moves are out of order',
  ),
);

/** Throws an error that names the first fault. */
export function parseRecording(data: unknown): Recording {
  const { success, output, issues } = v.safeParse(RecordingSchema, data, { abortEarly: true });
  if (success) return output;
  throw new Error([v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(': '));
}
