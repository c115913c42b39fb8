import { AutoTier, type Tier } from './auto-tier.ts';
import type { Frame } from './frame.ts';
import type { HighTier } from './high-tier.ts';
import type { Gpu } from './renderer.ts';
import type { World } from './world.ts';

/** Finer pixels than these cost much and show little. */
const MOST_PIXEL_RATIO = 2;

const devicePixels = (): number => Math.min(devicePixelRatio, MOST_PIXEL_RATIO);

/** Draws the world on one canvas, at the tier and resolution that the look and the device call for. */
export class Display {
  readonly gpu: Gpu;
  /** The tier of the last picture, which is `light` until `high` has loaded. */
  tier: Tier = 'light';
  readonly #world: World;
  #auto: AutoTier;
  #autoPixels = devicePixels();
  #high: HighTier | null = null;
  #isHighAsked = false;
  #isWarm = false;
  #width = 0;
  #height = 0;

  constructor(gpu: Gpu, world: World) {
    this.gpu = gpu;
    this.#world = world;
    this.#auto = new AutoTier(gpu.isSoftware, this.#autoPixels);
  }

  draw({ look: { quality }, screen }: Frame, frameMs: number): void {
    const { renderer, isSoftware } = this.gpu;
    if (this.#autoPixels !== devicePixels()) {
      this.#autoPixels = devicePixels();
      this.#auto = new AutoTier(isSoftware, this.#autoPixels);
    }
    if (quality === 'auto') this.#auto.measure(frameMs);
    const pixelRatio = quality === 'auto' ? this.#auto.grade.pixelRatio : this.#autoPixels;
    if (
      screen.width !== this.#width ||
      screen.height !== this.#height ||
      pixelRatio !== renderer.getPixelRatio()
    ) {
      this.#width = screen.width;
      this.#height = screen.height;
      renderer.setDrawingBufferSize(screen.width, screen.height, pixelRatio);
    }
    this.#choose(quality === 'auto' ? this.#auto.grade.tier : quality);
    if (!this.#isWarm) this.#warmUp();
    this.#render();
  }

  dispose(): void {
    this.#high?.dispose();
    this.gpu.renderer.domElement.remove();
    this.gpu.renderer.dispose();
  }

  #choose(wanted: Tier): void {
    if (wanted === 'high' && !this.#isHighAsked) {
      this.#isHighAsked = true;
      import('./high-tier.ts').then(({ HighTier }) => {
        this.#high = new HighTier(this.gpu.renderer, this.#world);
      });
    }
    const tier = this.#high ? wanted : 'light';
    if (tier !== this.tier) this.#isWarm = false;
    this.tier = tier;
  }

  /** Draws once with all that is hidden, so that no shader is compiled in the middle of play. */
  #warmUp(): void {
    const hidden = this.#world.scene.children.filter(({ visible }) => !visible);
    for (const mesh of hidden) mesh.visible = true;
    this.#render();
    for (const mesh of hidden) mesh.visible = false;
    this.#isWarm = true;
  }

  #render(): void {
    if (this.tier === 'high') this.#high?.render();
    else this.gpu.renderer.render(this.#world.scene, this.#world.rig.camera);
  }
}
