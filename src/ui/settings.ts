import * as v from 'valibot';
import { CONTROLS, DEFAULT_BINDINGS } from '../input/keys.ts';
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
  muted: v.optional(v.boolean(), false),
  music: v.optional(share(0), 0.7),
  effects: v.optional(share(0), 0.8),
  name: v.optional(v.string(), 'Player'),
  keys: v.optional(v.object(v.entriesFromList(CONTROLS, v.array(v.string()))), DEFAULT_BINDINGS),
});
export type Preferences = v.InferOutput<typeof Preferences>;

export class Settings {
  value: Preferences;
  readonly #saved: Collection<Preferences>;
  readonly #watchers = new Set<(value: Preferences) => void>();

  /** `forThisVisit` comes from the page's address, and is not saved. */
  constructor(store: Store, forThisVisit: Partial<Preferences>) {
    this.#saved = store.collection('settings', 1, Preferences);
    this.value = { ...this.#load(), ...forThisVisit };
  }

  change(changes: Partial<Preferences>): void {
    this.value = { ...this.value, ...changes };
    // Another tab may have saved other settings since this one loaded.
    this.#saved.set('player', { ...this.#load(), ...changes });
    for (const watcher of this.#watchers) watcher(this.value);
  }

  /** Calls `watcher` now and after each change. */
  watch(watcher: (value: Preferences) => void): void {
    this.#watchers.add(watcher);
    watcher(this.value);
  }

  #load(): Preferences {
    return this.#saved.get('player') ?? v.parse(Preferences, {});
  }
}
