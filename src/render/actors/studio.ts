import { Euler, Quaternion, type Vector3 } from 'three/webgpu';
import { strokeMaterial } from '../../../shaders/stroke.ts';
import { lamps } from '../../../shaders/uniforms.ts';
import type { Spot } from '../../maze/maze.ts';
import type { Rig } from '../cameras/rig.ts';
import { rgb } from '../colour.ts';
import { Pen } from '../pen.ts';

/** Marks on the floor are lifted by this much, to stay clear of it. */
export const FLOOR = 0.02;

const euler = new Euler();
const leaning = new Quaternion();

/** What the actors and effects share: the camera that they play to, and pens for the floor and the air. */
export class Studio {
  readonly rig: Rig;
  private readonly ink = strokeMaterial();
  readonly floor = new Pen(this.ink);
  readonly air = new Pen(this.ink);
  private lampsLit = 0;

  constructor(rig: Rig) {
    this.rig = rig;
  }

  begin(): void {
    const { matrixWorld } = this.rig.camera;
    this.air.right.setFromMatrixColumn(matrixWorld, 0);
    this.air.up.setFromMatrixColumn(matrixWorld, 1);
    this.lampsLit = 0;
  }

  /** Turns a model to the camera, leans it back, and then turns and rolls it about its own axes. */
  face(turn: Quaternion, lean: number, spin: number, roll: number): void {
    turn
      .setFromEuler(euler.set(0, this.rig.pose.yaw, 0))
      .multiply(leaning.setFromEuler(euler.set(-lean, spin, roll)));
  }

  /** Throws an actor's colour on the floor and the walls, with its shadow in the middle. */
  shine({ x, y }: Spot, hex: string, strength: number): void {
    this.floor.glow(hex, 0.4 * strength).dot(x, y, FLOOR, 2.1);
    this.floor.paint('#000000', 0.7 * Math.min(strength, 1), 1.3).dot(x, y, FLOOR, 0.8);
    const lamp = lamps[this.lampsLit++];
    lamp.place.value.set(x, y);
    (lamp.colour.value as Vector3).copy(rgb(hex)).multiplyScalar(strength);
  }

  finish(): void {
    while (this.lampsLit < lamps.length) lamps[this.lampsLit++].colour.value.setScalar(0);
    this.floor.finish();
    this.air.finish();
  }
}
