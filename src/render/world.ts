import { Scene } from 'three/webgpu';
import { clock, closeness } from '../../shaders/uniforms.ts';
import type { Maze } from '../maze/maze.ts';
import { Ghosts } from './actors/ghosts.ts';
import { Items } from './actors/items.ts';
import { Pacman } from './actors/pacman.ts';
import { Studio } from './actors/studio.ts';
import { Patches } from './board/patches.ts';
import { Pellets } from './board/pellets.ts';
import { Scenery } from './board/scenery.ts';
import { Rig } from './cameras/rig.ts';
import { type Door, doorsOf } from './doors.ts';
import { drawDoors, drawQueuedTurns, Effects } from './effects.ts';
import type { Frame } from './frame.ts';

/** On a maze with more cells than this, only the part in view is drawn. */
const MANY_CELLS = 48 * 48;

/** Everything in the 3D picture. It belongs to no renderer, so it outlives a lost one. */
export class World {
  readonly scene = new Scene();
  readonly rig = new Rig();
  readonly effects = new Effects();
  readonly scenery = new Scenery();
  readonly #studio = new Studio(this.rig);
  readonly #pellets = new Pellets();
  readonly #pacman = new Pacman();
  readonly #ghosts = new Ghosts();
  readonly #items = new Items();
  #doors: Door[] = [];
  #patched: Patches[] = [];

  constructor() {
    const { scenery } = this;
    const studio = this.#studio;
    const ghosts = this.#ghosts;
    // The order of drawing. What is solid goes nearest first, so that no hidden pixel is shaded.
    this.scene.add(
      scenery.walls,
      scenery.floor,
      scenery.nearFloor,
      scenery.backdrop,
      scenery.stars,
      studio.floor.mesh,
      scenery.neon,
      ghosts.silhouettes.mesh,
      ...this.#items.crowds.map(({ mesh }) => mesh),
      ghosts.crowd.mesh,
      this.#pacman.crowd.mesh,
      this.#pellets.mesh,
      scenery.portals,
      studio.air.mesh,
    );
    this.scene.matrixWorldAutoUpdate = false;
  }

  setMaze(maze: Maze): void {
    this.scenery.setMaze(maze);
    this.#pellets.setMaze(maze);
    this.#doors = doorsOf(maze);
    const heavy =
      maze.cells.length > MANY_CELLS ? [this.scenery.walls, this.scenery.neon, this.#pellets.mesh] : [];
    this.#patched = heavy.map(({ geometry }) => new Patches(geometry, maze));
  }

  update(frame: Frame): void {
    const studio = this.#studio;
    this.rig.update(frame);
    for (const patches of this.#patched) patches.show(this.rig);
    clock.value = frame.look.reducedMotion ? 0 : frame.clock;
    closeness.value = this.rig.closeness;
    this.scenery.update(frame, this.rig.closeness);
    this.#pellets.update(frame.snapshot.pellets);
    studio.begin();
    this.#pacman.update(frame, studio);
    this.#ghosts.update(frame, studio);
    this.#items.update(frame, studio);
    drawQueuedTurns(frame, studio);
    this.effects.update(frame, studio);
    drawDoors(this.#doors, frame, studio);
    studio.finish();
  }
}
