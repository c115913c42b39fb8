import { pass, reflector } from 'three/tsl';
import { type Mesh, type Renderer, RenderPipeline } from 'three/webgpu';
import { bloomed } from '../../shaders/bloom.ts';
import { reflectionMaterial } from '../../shaders/reflection.ts';
import { fixedMesh } from './mesh.ts';
import type { World } from './world.ts';

/** The same world with multisampling, bloom and a polished floor. */
export class HighTier {
  readonly #world: World;
  readonly #pipeline: RenderPipeline;
  readonly #polish: Mesh;
  readonly #owned: { dispose(): void }[];

  constructor(renderer: Renderer, world: World) {
    this.#world = world;
    const mirror = reflector({ resolutionScale: 0.5, generateMipmaps: true, bounces: false });
    mirror.target.rotateX(-Math.PI / 2).updateMatrixWorld();
    const material = reflectionMaterial(mirror);
    this.#polish = fixedMesh(material);
    const scene = pass(world.scene, world.rig.camera, { samples: 4 });
    const bloom = bloomed(scene);
    this.#pipeline = new RenderPipeline(renderer, bloom.picture);
    this.#owned = [this.#pipeline, bloom, scene, mirror, material];
  }

  render(): void {
    const { scene, scenery } = this.#world;
    this.#polish.geometry = scenery.floor.geometry;
    // First among the see-through things, so that it lies under the pools of light.
    scene.children.unshift(this.#polish);
    this.#pipeline.render();
    scene.children.shift();
  }

  dispose(): void {
    for (const part of this.#owned) part.dispose();
  }
}
