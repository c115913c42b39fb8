import type { Survey } from '../../maze/build.ts';
import { type Dir, DX, DY } from '../../maze/direction.ts';
import type { Draft } from '../../maze/draft.ts';
import type { Maze, Spot } from '../../maze/maze.ts';
import { ghostColour, PACMAN_COLOUR } from '../../render/palette.ts';
import { el, fill, onChange, svg } from '../dom.ts';
import { icon } from '../icons.ts';
import type { Drawing } from './drawing.ts';
import { editorIcon } from './icons.ts';
import { ghostSpots } from './preview.ts';
import { looksOf, spriteOf } from './sprites.ts';
import { mirrored } from './stroke.ts';
import { Viewport } from './viewport.ts';

const KEYS = 'Arrow keys move the cursor. Space paints, and paints a line while it is held. Delete erases.';
const GHOST_COLOURS = ['red', 'pink', 'cyan', 'orange'] as const;

const shape = (tag: string, className: string, lengths: Record<string, number>): SVGElement =>
  svg(tag, {
    class: className,
    ...Object.fromEntries(Object.entries(lengths).map(([key, n]) => [key, `${n}`])),
  });

function standing(picture: SVGElement, { x, y }: Spot, colour: string): SVGElement {
  return svg(
    'svg',
    { x: `${x - 0.6}`, y: `${y - 0.6}`, width: '1.2', height: '1.2', color: colour },
    picture,
  );
}

/** The flat grid that is painted on. It redraws only the cells that have changed. */
export class Paper {
  readonly viewport = new Viewport();
  readonly element: HTMLElement;
  readonly #drawing: Drawing;
  readonly #isColourBlind: () => boolean;
  readonly #canvas = el('canvas');
  readonly #actors = svg('g', {});
  readonly #guides = svg('g', {});
  readonly #overlay = svg('svg', { class: 'overlay', 'aria-hidden': 'true' }, this.#actors, this.#guides);
  readonly #sprites = new Map<number, HTMLCanvasElement>();
  #shown: { draft: Draft; survey: Survey } | null = null;
  #looks: Uint16Array = new Uint16Array();
  #painted: Uint16Array | null = null;

  constructor(drawing: Drawing, isColourBlind: () => boolean) {
    this.#drawing = drawing;
    this.#isColourBlind = isColourBlind;
    const props = { className: 'paper', tabIndex: 0, role: 'application', 'aria-label': `The maze. ${KEYS}` };
    this.element = el('div', props, this.#canvas, this.#overlay);
    new ResizeObserver(([{ contentRect }]) => {
      this.#canvas.width = contentRect.width * devicePixelRatio;
      this.#canvas.height = contentRect.height * devicePixelRatio;
      this.#painted = null;
      this.draw();
    }).observe(this.element);
  }

  /** Where a pointer is, in the viewport's pixels. */
  placeOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  /** Moves the cursor, and the view with it. */
  stepCursor(dir: Dir, cells = 1): void {
    const { x, y } = this.#drawing.cursor;
    this.#drawing.moveTo({ x: x + DX[dir] * cells, y: y + DY[dir] * cells });
    this.viewport.reveal(this.#drawing.cursor);
  }

  draw(): void {
    const { draft, survey, cursor, manner } = this.#drawing;
    const { width, height } = this.#canvas;
    if (width === 0 || height === 0) return;
    this.viewport.fit(this.#canvas, draft);
    const { cell, left, top } = this.viewport;
    if (draft !== this.#shown?.draft || survey !== this.#shown.survey) this.#show(draft, survey);
    this.#followZoom(cell);
    this.#followView([-left / cell, -top / cell, width / cell, height / cell].join(' '));
    this.#followGuides(JSON.stringify([cursor, manner, draft.width, draft.height]));
    if (this.#painted !== this.#looks) this.#paint();
  }

  readonly #followZoom = onChange<number>(() => this.#sprites.clear());

  readonly #followView = onChange<string>((viewBox) => {
    this.#overlay.setAttribute('viewBox', viewBox);
    this.#painted = null;
  });

  readonly #followGuides = onChange<string>(() => {
    const { draft, cursor, manner } = this.#drawing;
    const { width, height } = draft;
    fill(
      this.#guides,
      manner.mirrorsSides && shape('line', 'axis', { x1: width / 2, x2: width / 2, y2: height }),
      manner.mirrorsEnds && shape('line', 'axis', { y1: height / 2, y2: height / 2, x2: width }),
      ...mirrored(draft, manner, cursor).map((cell, image) =>
        shape('rect', image ? 'cursor image' : 'cursor', { ...cell, width: 1, height: 1, rx: 0.2 }),
      ),
    );
  });

  #show(draft: Draft, survey: Survey): void {
    this.#shown = { draft, survey };
    this.#looks = looksOf(draft, survey);
    fill(this.#actors, ...(survey.maze ? this.#actorsOf(survey.maze) : []));
  }

  #actorsOf(maze: Maze): SVGElement[] {
    return [
      standing(editorIcon('fruit'), maze.fruit, 'var(--danger)'),
      ...ghostSpots(maze).map((spot, ghost) =>
        standing(icon('ghost'), spot, ghostColour(GHOST_COLOURS[ghost], this.#isColourBlind())),
      ),
      standing(icon('pacman'), maze.pacman, PACMAN_COLOUR),
    ];
  }

  #paint(): void {
    const { draft } = this.#drawing;
    const { cell, left, top } = this.viewport;
    const { width, height } = this.#canvas;
    const pen = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    const painted = this.#painted?.length === this.#looks.length ? this.#painted : null;
    if (!painted) pen.clearRect(0, 0, width, height);
    const first = this.viewport.cellAt({ x: 0, y: 0 });
    const last = this.viewport.cellAt({ x: width, y: height });
    for (let y = Math.max(0, first.y); y <= Math.min(last.y, draft.height - 1); y++) {
      for (let x = Math.max(0, first.x); x <= Math.min(last.x, draft.width - 1); x++) {
        const look = this.#looks[y * draft.width + x];
        if (look === painted?.[y * draft.width + x]) continue;
        const sprite = this.#sprites.get(look) ?? spriteOf(look, cell);
        this.#sprites.set(look, sprite);
        pen.drawImage(sprite, left + x * cell, top + y * cell);
      }
    }
    this.#painted = this.#looks;
  }
}
