import { Vector3 } from 'three/webgpu';
import { GHOST_NAMES } from '../../sim/names.ts';
import type { ActorView } from '../../sim/view.ts';
import { shownColour } from '../actors/ghosts.ts';
import { roomAcross, roomDown } from '../cameras/pose.ts';
import type { Rig } from '../cameras/rig.ts';
import { lerp } from '../easing.ts';
import { type Frame, followed, type Screen } from '../frame.ts';
import { PACMAN_COLOUR } from '../palette.ts';
import { Sign } from './sign.ts';

/** An actor out of sight gets a marker from this many tiles away. */
const NEAR = 12;
const GAP = 30;

const svg = (content: string): string => `<svg viewBox="-22 -22 44 44" fill="currentColor">${content}</svg>`;
const POINTER = svg(
  '<circle r="14" fill="#05050f" stroke="currentColor" stroke-width="2"/><path d="M22 0 13-7v14z"/>',
);
const GHOST = svg(
  '<path d="M-8 8v-8a8 8 0 0 1 16 0v8l-4-3-4 3-4-3z"/><path d="M-3-2v2M3-2v2" stroke="#fff" stroke-width="4" stroke-linecap="round"/>',
);
const PACMAN = svg('<path d="M-1 0 7-5.500a9 9 0 1 0 0 11z"/>');

const place = new Vector3();

/** Whether its middle is in the part of the screen that nothing covers. */
function isInSight(actor: ActorView, rig: Rig, screen: Screen): boolean {
  const { x, y, z } = rig.toScreen(place.set(actor.x, 0.8, actor.y), screen);
  const across = x - screen.left;
  const down = y - screen.top;
  return z < 1 && across > 0 && across < roomAcross(screen) && down > 0 && down < roomDown(screen);
}

/** A badge with a pointer round it. */
class Marker {
  readonly #parts: [Sign, Sign];

  constructor(parent: Element, badge: string) {
    this.#parts = [new Sign(parent, 'stage-marker'), new Sign(parent, 'stage-marker')];
    this.#parts[0].element.innerHTML = POINTER;
    this.#parts[1].element.innerHTML = badge;
    this.hide();
  }

  hide(): void {
    for (const part of this.#parts) part.show(false);
  }

  /** Shows at the screen's edge if the actor is near and out of sight, larger the nearer it is. */
  point(frame: Frame, rig: Rig, actor: ActorView, colour: string): void {
    const { screen } = frame;
    const from = followed(frame);
    const dx = actor.x - from.x;
    const dy = actor.y - from.y;
    const distance = Math.hypot(dx, dy);
    if (distance === 0 || distance > NEAR || isInSight(actor, rig, screen)) {
      this.hide();
      return;
    }
    const halfWidth = roomAcross(screen) / 2;
    const halfHeight = roomDown(screen) / 2;
    const midX = screen.left + halfWidth;
    const midY = screen.top + halfHeight;
    const angle = Math.atan2(dy, dx) + rig.pose.yaw;
    const reach = Math.min(
      (halfWidth - GAP) / Math.abs(Math.cos(angle)),
      (halfHeight - GAP) / Math.abs(Math.sin(angle)),
    );
    for (const part of this.#parts) {
      part.show(true);
      part.tint(colour);
      part.move(
        midX + Math.cos(angle) * reach,
        midY + Math.sin(angle) * reach,
        part === this.#parts[0] ? angle : 0,
        lerp(1.5, 0.7, distance / NEAR),
      );
    }
  }
}

/** Markers at the screen's edge for the ghosts, and for Pac-Man when the camera follows a ghost. */
export class Markers {
  readonly #ghosts: Marker[];
  readonly #pacman: Marker;

  constructor(parent: Element) {
    this.#ghosts = GHOST_NAMES.map(() => new Marker(parent, GHOST));
    this.#pacman = new Marker(parent, PACMAN);
  }

  update(frame: Frame, rig: Rig): void {
    const { ghosts, pacman, phase } = frame.snapshot;
    const areShown = rig.closeness === 1 && (phase === 'playing' || phase === 'ready');
    if (areShown) this.#pacman.point(frame, rig, pacman, PACMAN_COLOUR);
    else this.#pacman.hide();
    for (let index = 0; index < this.#ghosts.length; index++) {
      const ghost = ghosts[index];
      if (!areShown || !ghost || ghost.mode === 'eaten' || ghost.mode === 'home') this.#ghosts[index].hide();
      else this.#ghosts[index].point(frame, rig, ghost, shownColour(frame, ghost));
    }
  }
}
