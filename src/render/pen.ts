import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  type Mesh,
  Vector3,
} from 'three/webgpu';
import type { Spot } from '../maze/maze.ts';
import { rgb } from './colour.ts';
import { TURN } from './easing.ts';
import { doubled, fixedMesh, replaceGeometry } from './mesh.ts';

const STRIDE = 11;
const CORNERS = [0, 1, 2, 2, 1, 3];
// Places go from call to call in vectors, because the engine allocates for each fraction that is passed by itself.
const [first, last, end, along, across, normal] = Array.from({ length: 6 }, () => new Vector3());

function geometryFor(buffer: InterleavedBuffer): BufferGeometry {
  const corners = new Uint32Array((buffer.count / 4) * 6).map(
    (_, at) => Math.floor(at / 6) * 4 + CORNERS[at % 6],
  );
  return new BufferGeometry()
    .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('shape', new InterleavedBufferAttribute(buffer, 4, 3))
    .setAttribute('ink', new InterleavedBufferAttribute(buffer, 4, 7))
    .setIndex(new BufferAttribute(corners, 1));
}

/**
 * Draws dots, lines and arcs of light, all in one call. Places are (x, y) in tiles and a height.
 * Marks lie in the plane of `right` and `up`: the floor, unless those are turned to face the camera.
 */
export class Pen {
  readonly mesh: Mesh;
  readonly right = new Vector3(1, 0, 0);
  readonly up = new Vector3(0, 0, -1);
  #buffer = new InterleavedBuffer(new Float32Array(256 * 4 * STRIDE), STRIDE);
  readonly #colour = new Vector3();
  #cover = 0;
  #hardness = 1;
  /** Half the length of the mark in hand, in radii. */
  #half = 0;
  #filled = 0;

  constructor(material: Material) {
    this.mesh = fixedMesh(material, geometryFor(this.#buffer));
  }

  /** What follows is soft light, added to the picture. */
  glow(hex: string, strength: number): this {
    this.#colour.copy(rgb(hex)).multiplyScalar(strength);
    this.#cover = 0;
    this.#hardness = 1;
    return this;
  }

  /** What follows is paint, which covers the picture. */
  paint(hex: string, opacity: number, hardness = 2.2): this {
    this.glow(hex, opacity);
    this.#cover = opacity;
    this.#hardness = hardness;
    return this;
  }

  dot(x: number, y: number, height: number, radius: number): this {
    return this.line(first.set(x, height, y), first, radius);
  }

  /** A line between two places in the world. */
  line(from: Vector3, to: Vector3, radius: number): this {
    normal.crossVectors(this.right, this.up);
    along.subVectors(to, from).projectOnPlane(normal);
    this.#half = along.length() / 2 / radius;
    (this.#half > 1e-4 ? along : along.copy(this.right)).setLength(radius);
    across.crossVectors(normal, along);
    this.#edge(end.subVectors(from, along), -1);
    this.#edge(end.addVectors(to, along), 1);
    return this;
  }

  /** A level line. */
  join(from: Spot, to: Spot, height: number, radius: number): this {
    return this.line(first.set(from.x, height, from.y), last.set(to.x, height, to.y), radius);
  }

  /** Part of a circle, from the angle `start`, drawn as a polygon with this many `sides`. */
  arc(
    x: number,
    y: number,
    height: number,
    size: number,
    radius: number,
    sides = 32,
    start = 0,
    sweep = TURN,
  ): this {
    this.#half = 0;
    first.set(x, height, y);
    for (let corner = 0; corner <= sides; corner++) {
      const angle = start + (sweep * corner) / sides;
      along.copy(this.right).multiplyScalar(Math.cos(angle)).addScaledVector(this.up, Math.sin(angle));
      across.copy(along).multiplyScalar(radius);
      end.copy(first).addScaledVector(along, size);
      // It ends one side and begins the next.
      if (corner > 0) this.#edge(end, 0);
      if (corner < sides) this.#edge(end, 0);
    }
    return this;
  }

  /** An arrowhead that points along (dx, dy), with its tip at (x, y). */
  chevron(x: number, y: number, height: number, dx: number, dy: number, size: number, radius: number): this {
    first.set(x, height, y);
    this.line(first, last.set(x - (dx + dy) * size, height, y - (dy - dx) * size), radius);
    return this.line(first, last.set(x - (dx - dy) * size, height, y - (dy + dx) * size), radius);
  }

  /** Shows what was drawn since the last call, in place of what was there. */
  finish(): void {
    // With nothing to draw, three.js would put off preparing the material until the first effect.
    if (this.#filled === 0) this.glow('#000000', 0).dot(0, 0, 0, 1e-3);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#filled);
    this.#buffer.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, (this.#filled / STRIDE / 4) * 6);
    this.#filled = 0;
  }

  /** Adds the two vertices at the start (-1) or the end (1) of a mark, or across an arc (0). */
  #edge({ x, y, z }: Vector3, which: number): void {
    if (this.#filled === this.#buffer.array.length) {
      this.#buffer = new InterleavedBuffer(doubled(this.#buffer.array as Float32Array, Float32Array), STRIDE);
      replaceGeometry(this.mesh, geometryFor(this.#buffer));
    }
    const { array } = this.#buffer;
    for (let side = -1; side <= 1; side += 2) {
      const at = this.#filled;
      array[at] = x + across.x * side;
      array[at + 1] = y + across.y * side;
      array[at + 2] = z + across.z * side;
      array[at + 3] = which * (this.#half + 1);
      array[at + 4] = side;
      array[at + 5] = this.#half;
      array[at + 6] = this.#hardness;
      this.#colour.toArray(array, at + 7);
      array[at + 10] = this.#cover;
      this.#filled += STRIDE;
    }
  }
}
