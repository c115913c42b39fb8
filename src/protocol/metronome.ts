/** After this long without a sign of life from the page, nobody is watching. */
const SILENCE_MS = 500;
/** A longer hold-up is lost, not made up for in a rush. */
const CATCH_UP_MS = 100;

/** Beats at a steady rate, without drift, for as long as the page keeps in touch. */
export class Metronome {
  readonly #onBeats: (count: number) => void;
  #beatMs: number | null = null;
  #dueAt = 0;
  #heardAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onBeats` is told how many beats are due, which is one unless the timer was late. */
  constructor(onBeats: (count: number) => void) {
    this.#onBeats = onBeats;
  }

  /** null stops it. */
  setBeat(beatMs: number | null): void {
    if (beatMs === this.#beatMs) return;
    // The beat under way keeps its start, so that dragging the speed slider does not stall the game.
    const startedAt = this.#timer === undefined ? performance.now() : this.#dueAt - (this.#beatMs ?? 0);
    this.#beatMs = beatMs;
    this.#wakeAt(Math.max(performance.now(), startedAt + (beatMs ?? 0)));
  }

  heartbeat(): void {
    this.#heardAt = performance.now();
    if (this.#timer === undefined) this.#wakeAt(this.#heardAt + (this.#beatMs ?? 0));
  }

  #wakeAt(dueAt: number): void {
    clearTimeout(this.#timer);
    this.#dueAt = dueAt;
    const now = performance.now();
    const idle = this.#beatMs === null || now - this.#heardAt > SILENCE_MS;
    this.#timer = idle ? undefined : setTimeout(() => this.#wake(), Math.ceil(dueAt - now));
  }

  #wake(): void {
    const beatMs = this.#beatMs as number;
    const dueAt = Math.max(this.#dueAt, performance.now() - CATCH_UP_MS);
    const count = 1 + Math.max(0, Math.floor((performance.now() - dueAt) / beatMs));
    this.#wakeAt(dueAt + count * beatMs);
    this.#onBeats(count);
  }
}
