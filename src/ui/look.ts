import type { Look } from '../render/stage.ts';
import { loneSeat, type Seats } from './seats.ts';
import type { Settings } from './settings.ts';

export const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Several players share the view from above, which is also the view when `seats` is null. */
export function lookOf({ value }: Settings, seats: Seats | null): Look {
  const lone = seats && loneSeat(seats);
  return {
    camera: lone ? value.camera : 'top',
    follow: lone ?? 'pacman',
    quality: value.quality,
    colourBlind: value.colourBlind,
    reducedMotion: value.motion === 'system' ? systemReducesMotion.matches : value.motion === 'reduced',
  };
}
