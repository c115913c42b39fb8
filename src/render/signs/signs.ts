import type { Rig } from '../cameras/rig.ts';
import { FLASH_GAP_SECONDS } from '../flashes.ts';
import type { Frame } from '../frame.ts';
import { Markers } from './markers.ts';
import { Minimap } from './minimap.ts';
import { Points } from './points.ts';
import { Sign } from './sign.ts';
import './signs.css';

/** The HTML that lies over the picture. It repeats what the picture shows, so screen readers skip it. */
export class Signs {
  readonly points: Points;
  readonly #veil: Sign;
  readonly #minimap: Minimap;
  readonly #markers: Markers;

  constructor(host: HTMLElement) {
    const { element } = new Sign(host, 'stage-signs');
    element.setAttribute('aria-hidden', 'true');
    this.#veil = new Sign(element, 'stage-veil');
    this.#minimap = new Minimap(element);
    this.#markers = new Markers(element);
    this.points = new Points(element);
  }

  update(frame: Frame, rig: Rig): void {
    this.#minimap.update(frame, !frame.watched && (rig.closeness > 0.5 || !rig.top.showsAll));
    this.#markers.update(frame, rig);
    this.points.update(frame, rig);
    if (rig.closeness === 1 && rig.shoulder.hasWrapped && !frame.look.reducedMotion) this.#softenCut();
  }

  /** Veils the cut from one end of a tunnel to the other. */
  #softenCut(): void {
    const { element } = this.#veil;
    if (element.getAnimations().length > 0) return;
    element.animate({ opacity: [0.7, 0] }, { duration: FLASH_GAP_SECONDS * 1000, easing: 'ease-out' });
  }
}
