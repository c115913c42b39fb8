import {
  Euler,
  type EulerOrder,
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  type Mesh,
  Quaternion,
  Vector4,
} from 'three/webgpu';
import type { Maze } from '../../maze/maze.ts';
import type { Rig } from '../cameras/rig.ts';
import { fixedMesh } from '../mesh.ts';

const angles = new Euler();

/** What a material is told about one copy of a model. What the last three mean is up to the material. */
export class Stance {
  /** Its place in the world, and its size. */
  readonly spot = new Vector4();
  readonly turn = new Quaternion();
  readonly tint = new Vector4();
  readonly mood = new Vector4();
  readonly state = new Vector4();

  /** Turns a model that faces the eye: it tips its top towards the eye, spins on its upright and rolls, in radians. */
  face(tip: number, spin: number, roll: number, order: EulerOrder = 'XYZ'): void {
    this.turn.setFromEuler(angles.set(tip, spin, roll, order));
  }
}

const FIELDS = ['spot', 'turn', 'tint', 'mood', 'state'] as const;
const STRIDE = FIELDS.length * 4;
/** From this near the maze's edge, an actor may be showing on the other side too. */
const PORTAL_REACH = 0.49;

const acrossPortal = (place: number, size: number): number =>
  place < PORTAL_REACH ? size : place > size - PORTAL_REACH ? -size : 0;

/** Copies of one model, drawn in one call. */
export class Crowd {
  readonly mesh: Mesh;
  readonly #model: InstancedBufferGeometry;
  readonly #buffer: InstancedInterleavedBuffer;
  #count = 0;

  constructor(model: InstancedBufferGeometry, material: Material, capacity: number) {
    this.#model = model;
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE);
    for (const [index, name] of FIELDS.entries())
      model.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, index * 4));
    this.mesh = fixedMesh(material, model);
    this.finish();
  }

  add({ spot, turn, tint, mood, state }: Stance): void {
    if (this.#count === this.#buffer.count) return;
    const { array } = this.#buffer;
    const at = this.#count++ * STRIDE;
    spot.toArray(array, at);
    turn.toArray(array, at + 4);
    tint.toArray(array, at + 8);
    mood.toArray(array, at + 12);
    state.toArray(array, at + 16);
  }

  /** Adds an actor, and its other half if it is sliding through a portal, as far as they are in view. */
  addActor(stance: Stance, { width, height }: Maze, rig: Rig): void {
    const { spot } = stance;
    if (rig.seesFigure(spot)) this.add(stance);
    const across = acrossPortal(spot.x, width);
    const down = acrossPortal(spot.z, height);
    if (across === 0 && down === 0) return;
    spot.set(spot.x + across, spot.y, spot.z + down, spot.w);
    if (rig.seesFigure(spot)) this.add(stance);
  }

  /** Shows the copies added since the last call. */
  finish(): void {
    this.mesh.visible = this.#count > 0;
    this.#model.instanceCount = Math.max(this.#count, 1);
    this.#buffer.needsUpdate = true;
    this.#count = 0;
  }
}
