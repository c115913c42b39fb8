import type { Snapshot } from '../protocol/messages.ts';
import { TICKS_PER_SECOND } from '../sim/units.ts';
import { TURN } from './easing.ts';
import type { Frame, Look } from './frame.ts';

/** The least real time from one large flash to the next: more than three a second can set off seizures. */
export const FLASH_GAP_SECONDS = 0.34;
const CLEARED_FLASHES_PER_SECOND = 2;

/** How white the walls are. The flashes keep to real time, so that a fast game does not make them a strobe. */
export function clearedFlash({ snapshot, look }: Frame): number {
  if (snapshot.phase !== 'cleared' || look.reducedMotion) return 0;
  const seconds = snapshot.phaseTicks / TICKS_PER_SECOND / Math.max(snapshot.speed, 1);
  return 0.5 - Math.cos(seconds * CLEARED_FLASHES_PER_SECOND * TURN) / 2;
}

/** Blue ghosts flash white as the game says, but never too fast. With reduced motion they turn white and stay so. */
export class FrightWarning {
  #isWhite = false;
  #heldSeconds = 0;
  #ticksLeft = 0;

  /** Whether they are white now, `elapsed` seconds after the last call. */
  follow({ flash, frightTicksLeft }: Snapshot, { reducedMotion }: Look, elapsed: number): boolean {
    const isSameFright = frightTicksLeft > 0 && frightTicksLeft <= this.#ticksLeft;
    const wanted = flash || (reducedMotion && this.#isWhite && isSameFright);
    this.#ticksLeft = frightTicksLeft;
    this.#heldSeconds += elapsed;
    if (wanted !== this.#isWhite && this.#heldSeconds >= FLASH_GAP_SECONDS / 2) {
      this.#isWhite = wanted;
      this.#heldSeconds = 0;
    }
    return this.#isWhite;
  }
}
