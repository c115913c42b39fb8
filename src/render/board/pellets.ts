import { BufferAttribute } from 'three/webgpu';
import { pelletMaterial } from '../../../shaders/pellet.ts';
import { centreOf, ENERGIZER, type Maze } from '../../maze/maze.ts';
import { fixedMesh, MeshBuilder, replaceGeometry } from '../mesh.ts';
import { PelletWatch } from '../pellet-watch.ts';

const HEIGHT = 0.42;

/** Every dot and energizer, as squares in one mesh. Software renderers draw that much faster than instances. */
export class Pellets {
  readonly mesh = fixedMesh(pelletMaterial());
  private watch = new PelletWatch(0, () => {});

  setMaze(maze: Maze): void {
    const mesh = new MeshBuilder({ position: 3, corner: 3 });
    for (const tile of maze.pellets) {
      const { x, y } = centreOf(maze, tile);
      const isEnergizer = Number(maze.cells[tile] === ENERGIZER);
      const corner = (across: number, up: number): number =>
        mesh.vertex(x, HEIGHT, y, across, up, isEnergizer);
      mesh.quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
    }
    const uneaten = new BufferAttribute(new Float32Array(maze.pellets.length * 4), 1);
    replaceGeometry(this.mesh, mesh.build().setAttribute('uneaten', uneaten));
    this.watch = new PelletWatch(maze.pellets.length, (index, isThere) => {
      uneaten.array.fill(Number(isThere), index * 4, index * 4 + 4);
      uneaten.needsUpdate = true;
    });
  }

  update(pellets: Uint8Array): void {
    this.watch.update(pellets);
  }
}
