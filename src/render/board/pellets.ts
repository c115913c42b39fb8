import { BufferAttribute } from 'three/webgpu';
import { pelletMaterial } from '../../../shaders/pellet.ts';
import { centreOf, ENERGIZER, type Maze } from '../../maze/maze.ts';
import { fixedMesh, MeshBuilder, replaceGeometry } from '../mesh.ts';
import { PelletWatch } from '../pellet-watch.ts';

const HEIGHT = 0.56;
const VERTICES = 8;

/** Every dot and energizer, as squares in one mesh. Software renderers draw that much faster than instances. */
export class Pellets {
  readonly mesh = fixedMesh(pelletMaterial());
  #watch = new PelletWatch(0, () => {});

  setMaze(maze: Maze): void {
    const mesh = new MeshBuilder({ position: 3, corner: 4 });
    for (const tile of maze.pellets) {
      const { x, y } = centreOf(maze, tile);
      const isEnergizer = Number(maze.cells[tile] === ENERGIZER);
      for (const isFlat of [1, 0]) {
        const corner = (across: number, up: number): number =>
          mesh.vertex(x, isFlat ? 0 : HEIGHT + isEnergizer * 0.15, y, across, up, isEnergizer, isFlat);
        mesh.square(corner);
      }
    }
    const uneaten = new BufferAttribute(new Float32Array(maze.pellets.length * VERTICES), 1);
    replaceGeometry(this.mesh, mesh.build().setAttribute('uneaten', uneaten));
    this.#watch = new PelletWatch(maze.pellets.length, (index, isThere) => {
      uneaten.array.fill(Number(isThere), index * VERTICES, (index + 1) * VERTICES);
      uneaten.needsUpdate = true;
    });
  }

  update(pellets: Uint8Array): void {
    this.#watch.update(pellets);
  }
}
