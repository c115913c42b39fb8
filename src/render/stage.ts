import type { Spot } from '../maze/maze.ts';
import type { Board, GameEvent, Snapshot } from '../protocol/messages.ts';
import type { Tier } from './auto-tier.ts';
import { Display } from './display.ts';
import { FrightWarning } from './flashes.ts';
import type { Frame, Insets, Look, Screen } from './frame.ts';
import type { LabOverlays, Overlays } from './overlays.ts';
import { type Backend, type Gpu, openGpu } from './renderer.ts';
import { Signs } from './signs/signs.ts';
import { World } from './world.ts';

export type { Insets, Look, Overlays, Stage };

export interface StageOptions {
  renderer: Backend | 'auto';
  look: Look;
  /** The device or context is gone. The stage rebuilds by itself, and draws nothing until it has. */
  onLost(): void;
  onRestored(): void;
}

/** A longer gap between frames is a stall, which animations do not try to make up. */
const LONGEST_FRAME_MS = 250;
const RETRY_MS = 1000;
/** The pointer picks at about half a wall's height, between the floor and the tops that the eye goes by. */
const PICK_HEIGHT = 0.35;

/** The picture of the game. It fills its host, which must be positioned. */
class Stage {
  readonly #host: HTMLElement;
  readonly #options: StageOptions;
  readonly #world = new World();
  readonly #warning = new FrightWarning();
  readonly #signs: Signs;
  #display: Display;
  #isLost = false;
  #lab: LabOverlays | null = null;
  #board: Board | null = null;
  #look: Look;
  #screen: Screen;
  #wholeMaze = false;
  #watched: Spot | null = null;
  #lastMs = Number.NaN;
  #lastCut = Number.NaN;
  #clock = 0;

  constructor(host: HTMLElement, options: StageOptions, gpu: Gpu) {
    this.#host = host;
    this.#options = options;
    this.#look = options.look;
    this.#signs = new Signs(host);
    this.#display = this.#mount(gpu);
    this.#screen = { top: 0, right: 0, bottom: 0, left: 0, ...this.#measure() };
    new ResizeObserver(() => {
      this.#screen = { ...this.#screen, ...this.#measure() };
    }).observe(host);
  }

  get backend(): Backend {
    return this.#display.gpu.backend;
  }

  get tier(): Tier {
    return this.#display.tier;
  }

  setBoard(board: Board): void {
    if (board.maze !== this.#board?.maze) this.#world.setMaze(board.maze);
    this.#board = board;
    this.#lastCut = Number.NaN;
  }

  setLook(look: Look): void {
    if (look.follow !== this.#look.follow) this.#lastCut = Number.NaN;
    this.#look = { ...look };
  }

  setInsets({ top, right, bottom, left }: Insets): void {
    this.#screen = { ...this.#screen, top, right, bottom, left };
  }

  /** While on, the camera shows the whole maze from above, whatever the look and however large the maze. */
  showWholeMaze(on: boolean): void {
    this.#wholeMaze = on;
  }

  /** On a maze too large to read, the top-down camera keeps this place in view in place of an actor. */
  watch(spot: Spot | null): void {
    this.#watched = spot;
  }

  draw(snapshot: Snapshot, nowMs: number): void {
    const board = this.#board;
    const look = this.#look;
    const screen = this.#screen;
    const wholeMaze = this.#wholeMaze;
    const watched = this.#watched;
    const world = this.#world;
    const frameMs = Math.max(nowMs - this.#lastMs, 0) || 0;
    const elapsed = Math.min(frameMs, LONGEST_FRAME_MS) / 1000;
    this.#lastMs = nowMs;
    if (!board || this.#isLost) return;
    if (!snapshot.paused) this.#clock += elapsed;
    const isCut = snapshot.cut !== this.#lastCut;
    this.#lastCut = snapshot.cut;
    const frame: Frame = {
      board,
      snapshot,
      look,
      screen,
      wholeMaze,
      watched,
      elapsed,
      clock: this.#clock,
      isCut,
      isWarning: this.#warning.follow(snapshot, look, elapsed),
    };
    world.update(frame);
    this.#lab?.update(frame, world.rig.closeness);
    this.#signs.update(frame, world.rig);
    this.#display.draw(frame, frameMs);
  }

  show(event: GameEvent): void {
    this.#world.effects.show(event);
    this.#signs.points.show(event);
  }

  /** The place in the maze under a point of the page, in tiles. */
  pick(clientX: number, clientY: number): Spot | null {
    const { left, top } = this.#host.getBoundingClientRect();
    const spot = this.#world.rig.toMaze(clientX - left, clientY - top, PICK_HEIGHT, this.#screen);
    if (!spot || !this.#board) return null;
    const { width, height } = this.#board.maze;
    return spot.x >= 0 && spot.x < width && spot.y >= 0 && spot.y < height ? spot : null;
  }

  /** How many objects of each kind the GPU holds. */
  resources(): Record<string, number> {
    const counts = Object.entries(this.#display.gpu.renderer.info.memory);
    return Object.fromEntries(counts.filter(([kind]) => !/Size$|^total$/.test(kind)));
  }

  async overlays(): Promise<Overlays> {
    const { LabOverlays } = await import('./overlays.ts');
    this.#lab ??= new LabOverlays(this.#world);
    return this.#lab;
  }

  #measure(): { width: number; height: number } {
    return { width: Math.max(this.#host.clientWidth, 1), height: Math.max(this.#host.clientHeight, 1) };
  }

  #mount(gpu: Gpu): Display {
    gpu.renderer.domElement.className = 'stage-canvas';
    this.#host.prepend(gpu.renderer.domElement);
    gpu.lost.then(() => this.#rebuild());
    return new Display(gpu, this.#world);
  }

  /** three.js does not recover from a loss, so this starts again with a new renderer and canvas. */
  async #rebuild(): Promise<void> {
    this.#isLost = true;
    this.#options.onLost();
    this.#display.dispose();
    let gpu: Gpu | null = null;
    // A driver that is restarting refuses for a while.
    while (!gpu)
      gpu = await openGpu(this.#options.renderer).catch(
        () => new Promise<null>((retry) => setTimeout(retry, RETRY_MS, null)),
      );
    this.#display = this.#mount(gpu);
    this.#isLost = false;
    this.#options.onRestored();
  }
}

/** Rejects with a message for the player if no back end works. */
export async function createStage(host: HTMLElement, options: StageOptions): Promise<Stage> {
  return new Stage(host, options, await openGpu(options.renderer));
}
