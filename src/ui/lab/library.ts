import { Changes } from '../../replay/schema.ts';
import type { Tuning } from '../../sim/tunables.ts';
import { changesFrom } from '../../sim/tuning.ts';
import type { Collection, Store } from '../store.ts';
import { MAX_NAME_LENGTH, PRESET_VERSION, type Preset } from './preset.ts';

/** The player's own presets, by name. */
export type Library = Collection<Partial<Tuning>>;

export const presetLibrary = (store: Store): Library => store.collection('presets', PRESET_VERSION, Changes);

/** Whether two sets of changes make the same game from these defaults. */
export const isSameTuning = (defaults: Tuning, one: Partial<Tuning>, other: Partial<Tuning>): boolean =>
  Object.keys(changesFrom({ ...defaults, ...one }, { ...defaults, ...other })).length === 0;

/** Keeps an imported preset, under a numbered name if a different one has its own. Returns that name. */
export function adopt(library: Library, { name, tuning }: Preset): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy > 1 ? ` ${copy}` : '';
    const free = name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    const held = library.get(free);
    if (!held) library.set(free, tuning);
    if (!held || isSameTuning({} as Tuning, held, tuning)) return free;
  }
}
