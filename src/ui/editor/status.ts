import type { Problem } from '../../maze/build.ts';
import { summaryOf } from '../../maze/summary.ts';
import { el, fill } from '../dom.ts';
import { placeName } from './cursor-keys.ts';
import type { Drawing } from './drawing.ts';
import { cellOf } from './edits.ts';
import type { Viewport } from './viewport.ts';

/** The line under the grid: a problem, or else what the maze holds, or for a while a hint. */
export class Status {
  readonly element = el('p', { className: 'status', role: 'status' });
  readonly #drawing: Drawing;
  readonly #viewport: Viewport;
  readonly #next = el('button', { className: 'problem', onclick: () => this.goToProblem() });
  #described: unknown;
  #visits = 0;

  constructor(drawing: Drawing, viewport: Viewport) {
    this.#drawing = drawing;
    this.#viewport = viewport;
  }

  /** It stays until the maze changes. */
  hint(text: string): void {
    fill(this.element, text);
  }

  /** Each call puts the cursor on the next problem. */
  goToProblem(): void {
    const { draft, survey } = this.#drawing;
    const problem = survey.problems[this.#visits++ % survey.problems.length];
    this.#drawing.moveTo(cellOf(draft, problem.tile));
    this.#viewport.reveal(this.#drawing.cursor);
    this.#show(problem);
  }

  refresh(): void {
    const { survey, isStroking } = this.#drawing;
    if (survey === this.#described || isStroking) return;
    this.#described = survey;
    this.#visits = 0;
    if (survey.maze && survey.problems.length === 0) fill(this.element, summaryOf(survey.maze).words);
    else this.#show(survey.problems[0]);
  }

  #show({ tile, message }: Problem): void {
    const { draft, survey } = this.#drawing;
    const more = survey.problems.length - 1;
    fill(this.#next, `${placeName(cellOf(draft, tile))}: ${message}`, more > 0 && ` (${more} more)`);
    if (!this.#next.isConnected) fill(this.element, this.#next);
  }
}
