import { type Survey, survey } from '../../maze/build.ts';
import { isInside } from '../../maze/corridors.ts';
import type { Draft } from '../../maze/draft.ts';
import { writeDraft } from '../../maze/write.ts';
import { type Cell, clamp, edited } from './edits.ts';
import { extended, type Manner, type Stroke, strokeAt } from './stroke.ts';
import { TOOLS, type ToolName } from './tools.ts';

const MOST_UNDOS = 200;

/** A maze being drawn, with its history. Each change makes a new draft, so views can tell it by identity. */
export class Drawing {
  /** With the stroke in progress on it. */
  draft: Draft;
  tool: ToolName = 'wall';
  readonly manner: Manner = { isBox: false, mirrorsSides: true, mirrorsEnds: false };
  #cursor: Cell = { x: 1, y: 1 };
  #settled: Draft;
  #stroke: { tool: ToolName; so: Stroke } | null = null;
  #surveyed: { draft: Draft; survey: Survey } | null = null;
  readonly #past: Draft[] = [];
  readonly #future: Draft[] = [];
  readonly #keep: (text: string, isStart: boolean) => void;

  /** `keep` is given the text after each finished change. */
  constructor(draft: Draft, keep: (text: string, isStart: boolean) => void) {
    this.draft = this.#settled = draft;
    this.#keep = keep;
  }

  get survey(): Survey {
    if (this.#surveyed?.draft !== this.draft)
      this.#surveyed = { draft: this.draft, survey: survey(this.draft) };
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
    if (writeDraft(draft) === writeDraft(this.#settled)) return;
    if (this.#past.push(this.#settled) > MOST_UNDOS) this.#past.shift();
    this.#future.length = 0;
    this.#settle(draft, isStart);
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
    this.#settle(draft, false);
  }

  #settle(draft: Draft, isStart: boolean): void {
    this.draft = this.#settled = draft;
    this.#keep(writeDraft(draft), isStart);
  }
}
