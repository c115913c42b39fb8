import { Box3, type BufferAttribute, type BufferGeometry, Vector3 } from 'three/webgpu';
import type { Maze } from '../../maze/maze.ts';
import type { Rig } from '../cameras/rig.ts';

/** In tiles: the side of a patch, and how far materials and reflections can move what lies in one. */
const SIDE = 8;
const MARGIN = 1.5;

interface Patch {
  bounds: Box3;
  corners: Uint32Array;
  isShown: boolean;
}

const place = new Vector3();

/**
 * Cuts a large maze's geometry into squares, and keeps only those in view in its index.
 * So it is still one draw call, and costs what the window shows rather than what the maze holds.
 */
export class Patches {
  readonly #geometry: BufferGeometry;
  readonly #index: BufferAttribute;
  readonly #patches: Patch[];

  constructor(geometry: BufferGeometry, { width }: Maze) {
    this.#geometry = geometry;
    this.#index = geometry.index as BufferAttribute;
    const corners = this.#index.array;
    const places = geometry.attributes.position.array;
    const patchOf = (tiles: number): number => Math.max(Math.floor(tiles / SIDE), 0);
    const across = patchOf(width) + 1;
    const grid: { bounds: Box3; corners: number[] }[] = [];
    for (let first = 0; first < corners.length; first += 3) {
      const { x, z } = place.fromArray(places, corners[first] * 3);
      const at = patchOf(z) * across + patchOf(Math.min(x, width));
      grid[at] ??= { bounds: new Box3(), corners: [] };
      for (let corner = first; corner < first + 3; corner++) {
        grid[at].bounds.expandByPoint(place.fromArray(places, corners[corner] * 3));
        grid[at].corners.push(corners[corner]);
      }
    }
    this.#patches = grid.filter(Boolean).map(({ bounds, corners }) => ({
      bounds: bounds.expandByScalar(MARGIN),
      corners: new Uint32Array(corners),
      isShown: true,
    }));
  }

  show(rig: Rig): void {
    let hasChanged = false;
    for (const patch of this.#patches) {
      const isShown = rig.seesBox(patch.bounds);
      hasChanged ||= isShown !== patch.isShown;
      patch.isShown = isShown;
    }
    if (!hasChanged) return;
    const index = this.#index;
    let count = 0;
    for (const { corners, isShown } of this.#patches) {
      if (!isShown) continue;
      index.array.set(corners, count);
      count += corners.length;
    }
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
    this.#geometry.setDrawRange(0, count);
  }
}
