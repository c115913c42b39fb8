import { BufferAttribute, BufferGeometry, type Material, Mesh } from 'three/webgpu';

/** The name of each vertex attribute, and how many numbers it holds. */
export type Layout = Record<string, number>;

/** Collects vertices and triangles. Its arrays grow by doubling, as the largest maze has a million of each. */
export class MeshBuilder {
  readonly #layout: Layout;
  readonly #stride: number;
  #values = new Float32Array(1024);
  #corners = new Uint32Array(1024);
  #vertices = 0;
  #cornerCount = 0;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#stride = Object.values(layout).reduce((sum, size) => sum + size);
  }

  /** Adds a vertex, given all its numbers in the layout's order, and returns its index. */
  vertex(...numbers: number[]): number {
    const at = this.#vertices * this.#stride;
    if (at + this.#stride > this.#values.length) this.#values = doubled(this.#values, Float32Array);
    for (let index = 0; index < numbers.length; index++) this.#values[at + index] = numbers[index];
    return this.#vertices++;
  }

  /** Its front is the side from which the corners run anticlockwise. */
  triangle(a: number, b: number, c: number): void {
    if (this.#cornerCount + 3 > this.#corners.length) this.#corners = doubled(this.#corners, Uint32Array);
    this.#corners[this.#cornerCount++] = a;
    this.#corners[this.#cornerCount++] = b;
    this.#corners[this.#cornerCount++] = c;
  }

  quad(a: number, b: number, c: number, d: number): void {
    this.triangle(a, b, c);
    this.triangle(a, c, d);
  }

  /** A quad from (-1, -1) to (1, 1), given what adds the vertex at each corner. */
  square(corner: (across: number, up: number) => number): void {
    this.quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
  }

  build<Geometry extends BufferGeometry>(geometry = new BufferGeometry() as Geometry): Geometry {
    const values = this.#values;
    const stride = this.#stride;
    const vertices = this.#vertices;
    let offset = 0;
    for (const [name, size] of Object.entries(this.#layout)) {
      const array = new Float32Array(vertices * size);
      for (let vertex = 0; vertex < vertices; vertex++)
        for (let part = 0; part < size; part++)
          array[vertex * size + part] = values[vertex * stride + offset + part];
      geometry.setAttribute(name, new BufferAttribute(array, size));
      offset += size;
    }
    return geometry.setIndex(new BufferAttribute(this.#corners.slice(0, this.#cornerCount), 1));
  }
}

export function doubled<Numbers extends Float32Array | Uint32Array>(
  array: Numbers,
  Kind: new (length: number) => Numbers,
): Numbers {
  const larger = new Kind(array.length * 2);
  larger.set(array);
  return larger;
}

/** A mesh whose material places it, so that three.js need neither move it nor cull it. */
export function fixedMesh(material: Material, geometry = new BufferGeometry()): Mesh {
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false, matrixAutoUpdate: false });
}

export function replaceGeometry(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}
