import * as v from 'valibot';
import { CONTROLS, DEFAULT_BINDINGS } from '../input/keys.ts';
import { INITIAL_TUNING, type Tuning } from '../sim/tunables.ts';
import { changesFrom } from '../sim/tuning.ts';
import type { Collection, Store } from './store.ts';

export const CAMERAS = ['top', 'shoulder'] as const;
export const QUALITIES = ['auto', 'light', 'high'] as const;
export const NAME_LENGTH = 16;

const share = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(1));

/** Every setting has a default, so what was saved before a setting existed still opens. */
const Preferences = v.object({
  camera: v.optional(v.picklist(CAMERAS), 'top'),
  quality: v.optional(v.picklist(QUALITIES), 'auto'),
  colourBlind: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(['system', 'reduced', 'full']), 'system'),
  speed: v.optional(share(0.1), 1),
  buffered: v.optional(v.boolean(), true),
  muted: v.optional(v.boolean(), false),
  music: v.optional(share(0), 0.7),
  effects: v.optional(share(0), 0.8),
  name: v.optional(v.string(), 'Player'),
  keys: v.optional(v.object(v.entriesFromList(CONTROLS, v.array(v.string()))), DEFAULT_BINDINGS),
});
export type Preferences = v.InferOutput<typeof Preferences>;

const asTuning = ({ speed, buffered }: Preferences): Partial<Tuning> => ({
  'game.speed': speed,
  'pacman.buffered': buffered,
});

/** Two of the settings are tunables. Gives those that differ from what they were, or from their defaults. */
export const tuningOf = (now: Preferences, before?: Preferences): Partial<Tuning> =>
  changesFrom({ ...INITIAL_TUNING, ...(before && asTuning(before)) }, asTuning(now));

type Watcher = (value: Preferences, before: Preferences) => void;

export class Settings {
  value: Preferences;
  readonly #saved: Collection<Preferences>;
  readonly #watchers = new Set<Watcher>();

  /** `forThisVisit` comes from the page's address, and is not saved. */
  constructor(store: Store, forThisVisit: Partial<Preferences>) {
    this.#saved = store.collection('settings', 1, Preferences);
    this.value = { ...this.#load(), ...forThisVisit };
  }

  change(changes: Partial<Preferences>): void {
    const before = this.value;
    this.value = { ...before, ...changes };
    // Another tab may have saved other settings since this one loaded.
    this.#saved.set('player', { ...this.#load(), ...changes });
    for (const watcher of this.#watchers) watcher(this.value, before);
  }

  /** Calls `watcher` now and after each change. */
  watch(watcher: Watcher): void {
    this.#watchers.add(watcher);
    watcher(this.value, this.value);
  }

  #load(): Preferences {
    return this.#saved.get('player') ?? v.parse(Preferences, {});
  }
}
