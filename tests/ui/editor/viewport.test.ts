import { beforeAll, expect, test, vi } from 'vitest';
import { Viewport } from '../../../src/ui/editor/viewport.ts';

beforeAll(() => void vi.stubGlobal('devicePixelRatio', 1));

function onLargestMaze() {
  const viewport = new Viewport();
  viewport.fit({ width: 800, height: 600 }, { width: 256, height: 256 });
  return viewport;
}

test('the whole maze fits at first, in the middle, and zooming out goes no further', () => {
  const viewport = onLargestMaze();
  viewport.zoom(0.1);
  viewport.pan(50, 50);
  expect(viewport).toMatchObject({ cell: 2, left: 144, top: 44 });
});

test('zooming keeps the cell under the pointer, and a slow pinch adds up', () => {
  const viewport = onLargestMaze();
  const pointer = { x: 401, y: 201 };
  viewport.zoom(4, pointer);
  const under = viewport.cellAt(pointer);
  for (let step = 0; step < 70; step++) viewport.zoom(1.01, pointer);
  expect([viewport.cell, viewport.cellAt(pointer)]).toEqual([18, under]);
});

test('a far cell is brought into view', () => {
  const viewport = onLargestMaze();
  viewport.zoom(10);
  viewport.reveal({ x: 255, y: 0 });
  expect(viewport.cellAt({ x: 799, y: 0 })).toEqual({ x: 255, y: 0 });
});
