import type { Thought } from '../../protocol/messages.ts';
import type { Overlays as Layers } from '../../render/stage.ts';
import type { GhostName } from '../../sim/names.ts';
import type { App } from '../app.ts';
import { type ForkKey, sketchFork } from './fork.ts';
import { attempt, chip, group, isPressed, row } from './widgets.ts';

/** What the lab draws in the scene, and the switches for it. Closing the lab takes it all away. */
export class Overlays {
  thoughts: Thought[] = [];
  readonly switches: HTMLElement;
  readonly #app: App;
  readonly #chips: Record<'targets' | 'working' | 'paths' | 'graph' | 'solo', HTMLElement>;
  #layers?: Layers;
  #shown = false;
  #chosen?: GhostName;
  #fork?: ForkKey;
  #heat: Float32Array | null = null;

  constructor(app: App) {
    const toggle = (label: string, on: boolean, help: string): HTMLElement =>
      chip(label, help, on, () => this.#draw());
    this.#app = app;
    this.#chips = {
      targets: toggle('Targets', true, 'Marks the tile that each ghost aims at.'),
      working: toggle('Why', true, 'Shows how each target is derived: an offset, a doubled line, a circle.'),
      paths: toggle('Paths', true, 'Shows where each ghost will go if Pac-Man carries on.'),
      graph: toggle('Graph', false, 'Shows the junctions, the nodes of the house and the forbidden turns.'),
      solo: toggle('Solo', false, 'Shows only what the chosen ghost has in mind.'),
    };
    this.switches = group('Overlays', row(...Object.values(this.#chips)));
    app.client.on('thoughts', (thoughts) => {
      this.thoughts = thoughts;
      this.#drawThoughts();
    });
  }

  show(shown: boolean): void {
    this.#shown = shown;
    this.#app.client.showThoughts(shown);
    attempt(async () => {
      this.#layers = await this.#app.stage.overlays();
      this.#draw();
    });
  }

  choose(name: GhostName): void {
    this.#chosen = name;
    this.#drawThoughts();
  }

  /** Shows one of the chosen ghost's choices in place of every other thought. */
  singleOut(fork: ForkKey | undefined): void {
    if (fork === this.#fork) return;
    this.#fork = fork;
    this.#drawThoughts();
  }

  /** A heat map has the floor to itself. */
  setHeat(heat: Float32Array | null): void {
    this.#heat = heat;
    this.#draw();
  }

  get #showsMinds(): boolean {
    return this.#shown && !this.#heat;
  }

  #draw(): void {
    this.#layers?.setGraph(this.#showsMinds && isPressed(this.#chips.graph));
    this.#layers?.setHeat(this.#shown ? this.#heat : null);
    this.#drawThoughts();
  }

  #drawThoughts(): void {
    this.#layers?.setThoughts(this.#showsMinds ? this.#wantedThoughts() : null);
  }

  #wantedThoughts(): Thought[] {
    const { targets, working, paths, solo } = this.#chips;
    const own = this.thoughts.filter(({ name }) => name === this.#chosen);
    const fork = this.#fork && own[0]?.[this.#fork];
    if (fork) return [sketchFork(own[0].name, fork)];
    return (isPressed(solo) ? own : this.thoughts).map((thought) => ({
      ...thought,
      ...(!isPressed(targets) && { target: null }),
      ...(!isPressed(working) && { lines: [], circles: [] }),
      ...(!isPressed(paths) && { path: [] }),
    }));
  }
}
