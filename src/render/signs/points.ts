import { Vector3 } from 'three/webgpu';
import type { GameEvent } from '../../protocol/messages.ts';
import type { EventKind } from '../../sim/events.ts';
import type { Rig } from '../cameras/rig.ts';
import { progress } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { Sign } from './sign.ts';

const COLOURS: Partial<Record<EventKind, string>> = {
  energizer: '#ffe2b8',
  ghostEaten: '#8ff4ff',
  fruit: '#ffb3e0',
  health: '#ff9db5',
  extraLife: '#9dffa6',
};
const SECONDS = 1.3;
/** How far they float, as a share of the screen's height. */
const RISE = 0.05;
const MOST_AT_ONCE = 8;

const place = new Vector3();

/** Points that float up from where they were won. */
export class Points {
  readonly #parent: Element;
  readonly #live = new Set<{ event: GameEvent; sign: Sign; age: number }>();

  constructor(parent: Element) {
    this.#parent = parent;
  }

  show(event: GameEvent): void {
    const colour = COLOURS[event.kind];
    if (!colour || this.#live.size === MOST_AT_ONCE) return;
    const sign = new Sign(this.#parent, 'stage-points');
    sign.element.textContent = event.kind === 'extraLife' ? '1UP' : String(event.value);
    sign.tint(colour);
    sign.show(false);
    this.#live.add({ event, sign, age: 0 });
  }

  update({ elapsed, screen, look }: Frame, rig: Rig): void {
    for (const points of this.#live) {
      const { event, sign } = points;
      points.age += elapsed / SECONDS;
      if (points.age >= 1) {
        sign.element.remove();
        this.#live.delete(points);
        continue;
      }
      const rise = look.reducedMotion ? 0.5 : 1 - (1 - points.age) ** 3;
      const size =
        (1 + rig.closeness * 0.6) * (look.reducedMotion ? 1 : 0.5 + progress(points.age, 0, 0.1) / 2);
      rig.toScreen(place.set(event.x, 1.5, event.y), screen);
      sign.show(place.z < 1);
      const lift = screen.height * RISE;
      // Points won in the top row stop at the edge of the picture.
      const y = Math.max(place.y - rise * lift, screen.top + lift / 2);
      sign.move(place.x, event.kind === 'extraLife' ? y + lift * 0.8 : y, 0, size);
      sign.element.style.opacity = String(1 - progress(points.age, 0.7, 1));
    }
  }
}
