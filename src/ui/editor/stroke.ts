import type { Size } from '../../maze/corridors.ts';
import { type Cell, tileOf } from './edits.ts';

export interface Manner {
  /** Fills the box between the stroke's two ends. */
  isBox: boolean;
  mirrorsSides: boolean;
  mirrorsEnds: boolean;
}

export interface Stroke extends Readonly<Manner> {
  /** Each cell shares a side with the one before, so a corridor that is dug is never broken. */
  readonly path: readonly Cell[];
  readonly end: Cell;
}

export const strokeAt = (cell: Cell, manner: Manner): Stroke => ({ ...manner, path: [cell], end: cell });

/** Carries a stroke on in a straight line. */
export function extended(stroke: Stroke, end: Cell): Stroke {
  const path = [...stroke.path];
  const [across, down] = [end.x - stroke.end.x, end.y - stroke.end.y];
  const steps = Math.abs(across) + Math.abs(down);
  for (let step = 1; step <= steps; step++) {
    const sideways = Math.round((step * Math.abs(across)) / steps);
    path.push({
      x: stroke.end.x + Math.sign(across) * sideways,
      y: stroke.end.y + Math.sign(down) * (step - sideways),
    });
  }
  return { ...stroke, path, end };
}

/** A cell and its mirror images. */
export function mirrored({ width, height }: Size, manner: Manner, { x, y }: Cell): Cell[] {
  const columns = manner.mirrorsSides ? [x, width - 1 - x] : [x];
  const rows = manner.mirrorsEnds ? [y, height - 1 - y] : [y];
  return rows.flatMap((y) => columns.map((x) => ({ x, y })));
}

function* boxBetween(size: Size, a: Cell, b: Cell): Iterable<number> {
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) yield tileOf(size, { x, y });
  }
}

/** The tiles that a stroke covers, with their mirror images. */
export function* tilesOf(size: Size, stroke: Stroke): Iterable<number> {
  if (stroke.isBox) {
    const [starts, ends] = [stroke.path[0], stroke.end].map((cell) => mirrored(size, stroke, cell));
    for (const [image, start] of starts.entries()) yield* boxBetween(size, start, ends[image]);
  } else {
    for (const cell of stroke.path) yield* mirrored(size, stroke, cell).map((image) => tileOf(size, image));
  }
}
