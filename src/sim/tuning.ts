import { TUNABLES, type Tunable, type TunableValue, type Tuning } from './tunables.ts';

const SWITCH_WORDS = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

export const findTunable = (key: string): Tunable | undefined =>
  TUNABLES.find((tunable) => tunable.key.toLowerCase() === key.toLowerCase());

export function describeRange(tunable: Tunable): string {
  if (tunable.type === 'switch') return 'true or false';
  if (tunable.type === 'choice') return `one of ${tunable.options.join(', ')}`;
  return `${tunable.step === 1 ? 'a whole number' : 'a number'} from ${tunable.min} to ${tunable.max}`;
}

function readValue(tunable: Tunable, word: string): TunableValue | undefined {
  if (tunable.type === 'switch') return SWITCH_WORDS.get(word);
  if (tunable.type === 'choice') return tunable.options.find((option) => option === word);
  const value = word === '' ? Number.NaN : Number(word);
  const fits = value >= tunable.min && value <= tunable.max && (tunable.step < 1 || Number.isInteger(value));
  return fits ? value : undefined;
}

/** One change, from a value as people type it or as a file holds it. Throws when it is not valid. */
export function parseTunable(key: string, given: unknown): Partial<Tuning> {
  const tunable = findTunable(key);
  if (!tunable) throw new Error(`There is no tunable called "${key}".`);
  const value = readValue(tunable, String(given).trim().toLowerCase());
  if (value === undefined)
    throw new Error(`${tunable.key} must be ${describeRange(tunable)}, not "${given}".`);
  return { [tunable.key]: value };
}

export const parseTuning = (given: Record<string, unknown>): Partial<Tuning> =>
  Object.assign({}, ...Object.entries(given).map(([key, value]) => parseTunable(key, value)));

/** The values in `tuning` that differ from those in `base`. */
export const changesFrom = (base: Tuning, tuning: Partial<Tuning>): Partial<Tuning> =>
  Object.fromEntries(Object.entries(tuning).filter(([key, value]) => base[key as keyof Tuning] !== value));

export const isFair = (changes: Partial<Tuning>): boolean =>
  Object.keys(changes).every((key) => findTunable(key)?.fair);
