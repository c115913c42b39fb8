import { strokeMaterial } from '../../../shaders/stroke.ts';
import { lamps } from '../../../shaders/uniforms.ts';
import type { Spot } from '../../maze/maze.ts';
import type { Rig } from '../cameras/rig.ts';
import { rgb } from '../colour.ts';
import { Pen } from '../pen.ts';

/** The height of marks on the floor. */
export const FLOOR = 0;

/** What the actors and effects share: the camera that they play to, and pens for the floor and the air. */
export class Studio {
  readonly rig: Rig;
  readonly floor = new Pen(strokeMaterial());
  readonly air = new Pen(strokeMaterial(0.8));
  #lampsLit = 0;

  constructor(rig: Rig) {
    this.rig = rig;
  }

  begin(): void {
    const { matrixWorld } = this.rig.camera;
    this.air.right.setFromMatrixColumn(matrixWorld, 0);
    this.air.up.setFromMatrixColumn(matrixWorld, 1);
    this.#lampsLit = 0;
  }

  /** Throws an actor's colour on the floor and the walls, with its shadow in the middle. */
  shine({ x, y }: Spot, hex: string, strength: number): void {
    this.floor.glow(hex, 0.5 * strength).dot(x, y, FLOOR, 2.2);
    this.floor.paint('#000000', 0.55 * Math.min(strength, 1), 1.2).dot(x, y, FLOOR, 0.7);
    const lamp = lamps[this.#lampsLit++];
    lamp.place.value.set(x, y);
    lamp.colour.value.copy(rgb(hex)).multiplyScalar(strength);
  }

  finish(): void {
    while (this.#lampsLit < lamps.length) lamps[this.#lampsLit++].colour.value.setScalar(0);
    this.floor.finish();
    this.air.finish();
  }
}
