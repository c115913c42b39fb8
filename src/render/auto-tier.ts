export type Tier = 'light' | 'high';

/** A tier, and how many pixels it draws for each CSS pixel along a side. */
export interface Grade {
  tier: Tier;
  pixelRatio: number;
}

/** Frames are judged together, by their median, once there have been this many of them over this long. */
const BATCH_FRAMES = 8;
const BATCH_MS = 1500;
/** Frame rates under which it steps down: from a grade with something to spare, and below one pixel per CSS pixel. */
const SMOOTH = 45;
const PLAYABLE = 20;
/** It steps up after this many batches in a row at this much more than the rate that would bring it down again. */
const PATIENCE = 4;
const HEADROOM = { smooth: 1.25, playable: 2 };
/** A grade that has proved too slow this often is not tried again, so the picture never flaps. */
const MOST_FAILURES = 2;

/** Chooses the best grade that the device keeps up with. */
export class AutoTier {
  readonly #grades: Grade[];
  readonly #failures: number[];
  #rung = 0;
  #batch: number[] = [];
  #batchMs = 0;
  #easyBatches = 0;

  constructor(isSoftware: boolean, pixelRatio: number) {
    const ratios = [...new Set([pixelRatio, 1.5, 1, 0.75, 0.5])].filter((ratio) => ratio <= pixelRatio);
    this.#grades = ratios.map((ratio) => ({ tier: 'light', pixelRatio: ratio }));
    if (!isSoftware) this.#grades.unshift({ tier: 'high', pixelRatio });
    this.#failures = this.#grades.map(() => 0);
  }

  get grade(): Grade {
    return this.#grades[this.#rung];
  }

  /** Takes the time from one frame to the next. */
  measure(frameMs: number): void {
    this.#batch.push(frameMs);
    this.#batchMs += frameMs;
    if (this.#batch.length < BATCH_FRAMES || this.#batchMs < BATCH_MS) return;
    const rate = 1000 / this.#batch.sort((a, b) => a - b)[this.#batch.length >> 1];
    this.#batch = [];
    this.#batchMs = 0;

    const grades = this.#grades;
    const failures = this.#failures;
    const rung = this.#rung;
    const blurs = (step: number): boolean => grades[step].pixelRatio < Math.min(1, grades[0].pixelRatio);
    const easyRate = blurs(rung) ? PLAYABLE * HEADROOM.playable : SMOOTH * HEADROOM.smooth;
    this.#easyBatches = rate >= easyRate ? this.#easyBatches + 1 : 0;
    if (rung + 1 < grades.length && rate < (blurs(rung + 1) ? PLAYABLE : SMOOTH)) failures[this.#rung++]++;
    else if (rung > 0 && this.#easyBatches >= PATIENCE && failures[rung - 1] < MOST_FAILURES) {
      this.#rung--;
      this.#easyBatches = 0;
    }
  }
}
