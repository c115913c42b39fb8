import { GHOST_NAMES } from '../../sim/names.ts';
import type { GhostKnob, TunableValue, Tuning } from '../../sim/tunables.ts';
import type { Preset } from './preset.ts';

const everyGhost = (knob: GhostKnob, value: TunableValue): Partial<Tuning> =>
  Object.fromEntries(GHOST_NAMES.map((name) => [`${name}.${knob}`, value]));

/** From the easiest to the hardest. */
export const BUILT_IN_PRESETS: readonly (Preset & { help: string })[] = [
  {
    name: 'Gentle',
    help: 'Much slower ghosts, with twice the fright and no Cruise Elroy.',
    tuning: { ...everyGhost('speed', 0.7), 'ghosts.frightTime': 2, 'ghosts.elroyDots': 0 },
  },
  {
    name: 'Relaxed',
    help: 'Slightly slower ghosts, with longer scatters and frights.',
    tuning: { ...everyGhost('speed', 0.9), 'ghosts.scatterTime': 1.5, 'ghosts.frightTime': 1.25 },
  },
  { name: 'Default', help: 'The ghosts as the rule set has them.', tuning: {} },
  {
    name: 'Pack hunt',
    help: 'All four work together to close your exits, at their usual speed.',
    tuning: everyGhost('brain', 'pincer'),
  },
  {
    name: 'Brutal',
    help: 'A faster pack that never scatters, leaves the house at once and is hardly frightened.',
    tuning: {
      ...everyGhost('brain', 'pincer'),
      ...everyGhost('speed', 1.15),
      'ghosts.mode': 'chase',
      'ghosts.frightTime': 0.3,
      'ghosts.releaseDots': 0,
    },
  },
];
