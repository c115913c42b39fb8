import { GHOST_NAMES } from '../../sim/names.ts';
import type { GhostKnob, TunableValue, Tuning } from '../../sim/tunables.ts';
import type { Preset } from './preset.ts';

const everyGhost = (knob: GhostKnob, value: TunableValue): Partial<Tuning> =>
  Object.fromEntries(GHOST_NAMES.map((name) => [`${name}.${knob}`, value]));

/** From the easiest to the hardest. */
export const BUILT_IN_PRESETS: readonly Preset[] = [
  {
    name: 'Gentle',
    tuning: { ...everyGhost('speed', 0.7), 'ghosts.frightTime': 2, 'ghosts.elroyDots': 0 },
  },
  {
    name: 'Relaxed',
    tuning: { ...everyGhost('speed', 0.9), 'ghosts.scatterTime': 1.5, 'ghosts.frightTime': 1.25 },
  },
  { name: 'Default', tuning: {} },
  {
    name: 'Pack hunt',
    tuning: { ...everyGhost('brain', 'pincer') },
  },
  {
    name: 'Brutal',
    tuning: {
      ...everyGhost('brain', 'pincer'),
      ...everyGhost('speed', 1.15),
      'ghosts.mode': 'chase',
      'ghosts.frightTime': 0.3,
      'ghosts.releaseDots': 0,
    },
  },
];
