import { texture } from 'three/tsl';
import { DataTexture } from 'three/webgpu';
import { backdropMaterial } from '../../../shaders/backdrop.ts';
import { floorMaterial } from '../../../shaders/floor.ts';
import { neonMaterial } from '../../../shaders/neon.ts';
import { portalMaterial } from '../../../shaders/portal.ts';
import { starMaterial } from '../../../shaders/stars.ts';
import { hue, mazeSize } from '../../../shaders/uniforms.ts';
import { wallMaterial } from '../../../shaders/wall.ts';
import type { Maze } from '../../maze/maze.ts';
import { rgb } from '../colour.ts';
import { clearedFlash } from '../flashes.ts';
import { footprintOf, mouthsOf } from '../footprint.ts';
import type { Frame } from '../frame.ts';
import { fixedMesh, replaceGeometry } from '../mesh.ts';
import { outlinesOf } from '../outline.ts';
import { wallColour } from '../palette.ts';
import { bakeFloorLight } from './floor-light.ts';
import { portalGeometry } from './portals.ts';
import { starGeometry } from './stars.ts';
import { backdropGeometry, edgeOf, floorGeometry, neonGeometry, wallGeometry } from './wall-mesh.ts';

/** All that stands still: walls, floor, portals, backdrop and stars. */
export class Scenery {
  readonly #baked = texture(new DataTexture());
  readonly walls = fixedMesh(wallMaterial());
  readonly floor = fixedMesh(floorMaterial(this.#baked, false));
  /** Takes the floor's place over the shoulder. */
  readonly nearFloor = fixedMesh(floorMaterial(this.#baked, true));
  readonly backdrop = fixedMesh(backdropMaterial());
  readonly stars = fixedMesh(starMaterial(), starGeometry());
  readonly neon = fixedMesh(neonMaterial());
  readonly portals = fixedMesh(portalMaterial());

  setMaze(maze: Maze): void {
    const footprint = footprintOf(maze);
    const outlines = outlinesOf(footprint);
    const edge = edgeOf(maze);
    replaceGeometry(this.walls, wallGeometry(footprint, outlines, edge));
    replaceGeometry(this.neon, neonGeometry(maze, outlines, edge));
    replaceGeometry(this.floor, floorGeometry(edge));
    this.nearFloor.geometry = this.floor.geometry;
    replaceGeometry(this.backdrop, backdropGeometry(maze, edge));
    replaceGeometry(this.portals, portalGeometry(mouthsOf(maze)));
    this.#baked.value.dispose();
    this.#baked.value = bakeFloorLight(maze, outlines);
    mazeSize.value.set(maze.width, maze.height);
  }

  update(frame: Frame, closeness: number): void {
    this.nearFloor.visible = this.stars.visible = closeness > 0;
    this.floor.visible = closeness === 0;
    hue.value.copy(rgb(wallColour(frame.snapshot.level))).lerp(rgb('#e8f0ff'), clearedFlash(frame) * 0.85);
  }
}
