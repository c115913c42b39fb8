import { BRAINS, type BrainName } from '../../sim/brains/index.ts';
import type { Dials } from '../../sim/dials.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import type { Tunable, TunableKey, TunableValue } from '../../sim/tunables.ts';
import { TICKS_PER_SECOND, TILE } from '../../sim/units.ts';

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const inSeconds = (ticks: number): string => `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;

export const isBrain = ({ key }: Tunable): boolean => key.endsWith('.brain');

export function wordFor(tunable: Tunable, value: TunableValue): string {
  if (tunable.type === 'switch') return value ? 'On' : 'Off';
  return isBrain(tunable) ? BRAINS[value as BrainName].label : capitalised(String(value));
}

const inTiles = (speed: number): string => `${((speed * TICKS_PER_SECOND) / TILE).toFixed(1)} tiles/s`;
const firstWave = (ticks: number | undefined): string =>
  ticks === undefined ? 'no waves' : `${inSeconds(ticks)} at first`;

function releaseLimits({ ghosts }: Dials): string {
  const limits = ghosts.slice(1).map(({ releaseDots }) => releaseDots);
  return `${limits.join(', ')} dots`;
}

/** What each multiplier comes to on a level, read from the numbers that the game itself plays by. */
export const AMOUNTS: Partial<Record<TunableKey, (dials: Dials) => string>> = {
  'pacman.speed': ({ pacmanSpeed }) => inTiles(pacmanSpeed),
  'ghosts.scatterTime': ({ waves }) => firstWave(waves[0]),
  'ghosts.chaseTime': ({ waves }) => firstWave(waves[1]),
  'ghosts.frightTime': ({ frightTicks }) => inSeconds(frightTicks),
  'ghosts.releaseDots': releaseLimits,
  'ghosts.releaseTime': ({ releaseTicks }) => inSeconds(releaseTicks),
  'ghosts.elroyDots': ({ elroyDots }) => (elroyDots > 0 ? `at ${counted(elroyDots, 'dot')} left` : 'never'),
  ...Object.fromEntries(
    GHOST_NAMES.map((name, id) => [`${name}.speed`, ({ ghosts }: Dials) => inTiles(ghosts[id].speeds[0])]),
  ),
};
