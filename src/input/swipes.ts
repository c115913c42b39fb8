import type { Dir } from '../maze/direction.ts';
import { dominant } from './axis.ts';
import { type Listener, TOUCH } from './player.ts';

const SWIPE_PIXELS = 16;

/** Reads swipes while the finger moves. One stroke may turn corners, and each leg counts once. */
export function listenToSwipes(surface: HTMLElement, listener: Listener): void {
  const strokes = new Map<number, { x: number; y: number; dir: Dir | null }>();
  surface.addEventListener('pointerdown', ({ pointerId, pointerType, clientX, clientY }) => {
    if (pointerType !== 'mouse') strokes.set(pointerId, { x: clientX, y: clientY, dir: null });
  });
  surface.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const last = strokes.get(pointerId);
    if (!last || Math.hypot(clientX - last.x, clientY - last.y) < SWIPE_PIXELS) return;
    const dir = dominant(clientX - last.x, clientY - last.y);
    strokes.set(pointerId, { x: clientX, y: clientY, dir });
    if (dir !== last.dir) listener.direction(TOUCH, dir, true);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    surface.addEventListener(type, ({ pointerId }) => strokes.delete(pointerId));
  }
}
