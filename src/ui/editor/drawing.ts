import { type Survey, survey } from '../../maze/build.ts';
import { isInside } from '../../maze/corridors.ts';
import type { Draft } from '../../maze/draft.ts';
import { writeDraft } from '../../maze/write.ts';
import { type Cell, clamp, edited } from './edits.ts';
import { extended, type Manner, type Stroke, strokeAt } from './stroke.ts';
import { TOOLS, type ToolName } from './tools.ts';

const MOST_UNDOS = 200;
/** The most cells that can be surveyed and built in 3D at every move of the brush. */
const LIVE_CELLS = 64 * 64;

/** A maze being drawn, with its history. Each change makes a new draft, so views can tell it by identity. */
export class Drawing {
  /** With the stroke in progress on it. */
  draft: Draft;
  tool: ToolName = 'wall';
  readonly manner: Manner = { isBox: false, mirrorsSides: true, mirrorsEnds: false };
  #cursor: Cell = { x: 1, y: 1 };
  #settled: Draft;
  #text: string;
  #stroke: { tool: ToolName; so: Stroke } | null = null;
  #surveyed: { draft: Draft; survey: Survey } | null = null;
  readonly #past: Draft[] = [];
  readonly #future: Draft[] = [];
  readonly #keep: (text: string, isStart: boolean) => void;

  /** `keep` is given the text after each finished change. */
  constructor(draft: Draft, keep: (text: string, isStart: boolean) => void) {
    this.draft = this.#settled = draft;
    this.#text = writeDraft(draft);
    this.#keep = keep;
  }

  get isLarge(): boolean {
    return this.draft.cells.length > LIVE_CELLS;
  }

  /** On a large maze it leaves out the stroke in progress. */
  get survey(): Survey {
    const draft = this.isLarge ? this.#settled : this.draft;
    if (this.#surveyed?.draft !== draft) this.#surveyed = { draft, survey: survey(draft) };
    return this.#surveyed.survey;
  }

  get cursor(): Cell {
    if (!isInside(this.draft, this.#cursor.x, this.#cursor.y)) this.#cursor = this.#inside(this.#cursor);
    return this.#cursor;
  }

  get isStroking(): boolean {
    return this.#stroke !== null;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Moves the cursor, and drags the stroke with it. */
  moveTo(cell: Cell): void {
    const to = this.#inside(cell);
    if (to.x === this.#cursor.x && to.y === this.#cursor.y) return;
    this.#cursor = to;
    if (this.#stroke) this.#paint(this.#stroke.tool, extended(this.#stroke.so, to));
  }

  press(tool = this.tool, isBox = this.manner.isBox): void {
    this.release();
    this.#paint(tool, strokeAt(this.cursor, { ...this.manner, isBox }));
  }

  release(): void {
    if (this.#stroke) this.change(this.draft);
  }

  cancel(): void {
    this.#stroke = null;
    this.draft = this.#settled;
  }

  /** Makes one step that can be undone, unless it changes nothing. A start is another maze altogether. */
  change(draft: Draft, isStart = false): void {
    this.cancel();
    const text = writeDraft(draft);
    if (text === this.#text) return;
    if (this.#past.push(this.#settled) > MOST_UNDOS) this.#past.shift();
    this.#future.length = 0;
    this.#settle(draft, text, isStart);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #inside({ x, y }: Cell): Cell {
    return { x: clamp(x, 0, this.draft.width - 1), y: clamp(y, 0, this.draft.height - 1) };
  }

  #paint(tool: ToolName, stroke: Stroke): void {
    this.#stroke = { tool, so: stroke };
    this.draft = edited(this.#settled, (copy) => TOOLS[tool].apply(copy, stroke));
  }

  #travel(from: Draft[], to: Draft[]): void {
    this.release();
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#settled);
    this.#settle(draft, writeDraft(draft), false);
  }

  #settle(draft: Draft, text: string, isStart: boolean): void {
    this.draft = this.#settled = draft;
    this.#text = text;
    this.#keep(text, isStart);
  }
}
