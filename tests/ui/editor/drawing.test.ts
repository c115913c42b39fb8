import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draftOf } from '../../../src/maze/draft.ts';
import { readDraft } from '../../../src/maze/read.ts';
import { writeDraft } from '../../../src/maze/write.ts';
import { openRoom, solidBlock } from '../../../src/ui/editor/beginnings.ts';
import { Drawing } from '../../../src/ui/editor/drawing.ts';
import { edited, fillWithDots, resized } from '../../../src/ui/editor/edits.ts';
import { looksOf } from '../../../src/ui/editor/sprites.ts';
import { TOOLS } from '../../../src/ui/editor/tools.ts';
import { anyMaze } from '../../maze/arbitraries.ts';
import { grid } from '../../maze/samples.ts';

const rowsOf = ({ draft }) => writeDraft(draft).split('\n\n')[1].trimEnd().split('\n');

function drawingOf(draft, manner = {}) {
  const drawing = new Drawing(draft, () => {});
  Object.assign(drawing.manner, { mirrorsSides: false }, manner);
  return drawing;
}

function stroke(drawing, tool, [x, y], ...onwards) {
  drawing.moveTo({ x, y });
  drawing.press(tool);
  for (const [x, y] of onwards) drawing.moveTo({ x, y });
  drawing.release();
}

const room = (width, height, manner = {}) => drawingOf(openRoom({ width, height }), manner);

describe('a stroke', () => {
  test('is mirrored both ways', () => {
    const drawing = room(8, 5, { mirrorsSides: true, mirrorsEnds: true });
    stroke(drawing, 'wall', [1, 1], [2, 1]);
    expect(rowsOf(drawing)).toEqual(['########', '###..###', '#......#', '###..###', '########']);
  });

  test('digs an unbroken corridor however fast the pointer moves', () => {
    const drawing = drawingOf(solidBlock({ width: 28, height: 31 }));
    stroke(drawing, 'dot', [14, 23], [3, 2], [25, 9]);
    expect(drawing.survey.problems).toEqual([]);
    expect(drawing.survey.maze?.pellets.length).toBeGreaterThan(60);
  });

  test('on a large maze shows at once, and is surveyed when it ends', () => {
    const drawing = room(256, 256);
    const before = looksOf(drawing.draft, drawing.survey);
    drawing.moveTo({ x: 1, y: 2 });
    drawing.press('wall');
    drawing.moveTo({ x: 2, y: 2 });
    drawing.moveTo({ x: 2, y: 1 });
    expect(looksOf(drawing.draft, drawing.survey)[256 + 2]).not.toBe(before[256 + 2]);
    expect(drawing.survey.problems).toEqual([]);
    drawing.release();
    expect(drawing.survey.problems).toEqual([{ tile: 256 + 1, message: 'Pac-Man cannot reach this dot.' }]);
  });

  test('as a box covers only what is between its two ends', () => {
    const drawing = room(7, 5, { isBox: true });
    stroke(drawing, 'floor', [1, 1], [99, 99], [3, 2]);
    expect(rowsOf(drawing)).toEqual(['#######', '#   ..#', '#   ..#', '#.....#', '#######']);
  });

  test('that is cancelled, or changes nothing, leaves nothing to undo', () => {
    const drawing = room(5, 5);
    drawing.press('wall');
    drawing.cancel();
    stroke(drawing, 'dot', [2, 2]);
    expect([drawing.draft, drawing.canUndo]).toEqual([openRoom({ width: 5, height: 5 }), false]);
  });

  test('that seals dots in has each of them marked', () => {
    const drawing = room(8, 4);
    stroke(drawing, 'wall', [2, 1], [2, 2]);
    expect(drawing.survey.problems.map(({ tile }) => tile)).toEqual([8 + 1, 16 + 1]);
  });
});

describe('the tool for', () => {
  test('the house builds one on the middle line, and fills in the old one', () => {
    const drawing = room(12, 9, { mirrorsSides: true });
    stroke(drawing, 'house', [5, 2]);
    stroke(drawing, 'house', [4, 5]);
    expect(rowsOf(drawing).slice(2, 8)).toEqual([
      '#..######..#',
      '#..      ..#',
      '#..##--##..#',
      '#..#    #..#',
      '#..######..#',
      '#..........#',
    ]);
    expect(drawing.survey).toMatchObject({ problems: [], maze: { house: { entrance: { x: 6, y: 3.5 } } } });
  });

  test('a tunnel digs in from the nearest edge and the one opposite, even in a Berkeley layout', () => {
    const drawing = drawingOf(readDraft(grid('%%%%%%%', '%%...%%', '%%...%%', '%%...%%', '%%%%%%%')));
    stroke(drawing, 'tunnel', [1, 2]);
    stroke(drawing, 'tunnel', [3, 0]);
    expect(rowsOf(drawing)).toEqual(['### ###', '##...##', '  ...', '##...##', '### ###']);
    expect(drawing.draft.wraps).toBe(true);
  });

  test('Pac-Man puts him between the middle cells, and a wall over him takes the mark away', () => {
    const drawing = room(6, 3, { mirrorsSides: true });
    stroke(drawing, 'pacman', [1, 1], [2, 1]);
    expect(rowsOf(drawing)[1]).toBe('#.PP.#');
    stroke(drawing, 'wall', [2, 1]);
    expect(drawing.draft.pacman).toBeNull();
  });

  test('ghosts keeps the newest four, and removes one that is picked again', () => {
    const drawing = room(8, 3);
    for (const x of [1, 2, 3, 4, 5, 3]) stroke(drawing, 'ghost', [x, 1]);
    expect(drawing.draft).toMatchObject({ ghosts: [10, 12, 13], ghostCount: 3 });
  });

  test('slow cells marks corridors only, and unmarks from a marked cell', () => {
    const drawing = room(7, 3);
    stroke(drawing, 'slow', [0, 1], [6, 1]);
    stroke(drawing, 'slow', [2, 1], [3, 1]);
    expect(writeDraft(drawing.draft)).toContain('\nslow: 1,1 4-5,1\n');
  });
});

test('filling puts dots just where Pac-Man can go, but for his start and the tunnel', () => {
  const draft = readDraft(grid('#######', '   P', '# # # #', '#   #o#', '#######'));
  const sealed = readDraft(grid('######', '#P #.#', '######'));
  expect(rowsOf({ draft: edited(draft, fillWithDots) }).slice(1, 4)).toEqual([
    ' ..P..',
    '#.#.#.#',
    '#...#o#',
  ]);
  expect(rowsOf({ draft: edited(sealed, fillWithDots) })[1]).toBe('#P.# #');
});

describe('resizing', () => {
  const draft = readDraft(grid('#######', '#.....#', ' .GP..', '#.....#', '#######'));

  test('grows about the middle, and keeps the tunnel open', () => {
    const rows = rowsOf({ draft: resized(draft, { width: 9, height: 7 }) });
    expect(rows.slice(1, 4)).toEqual(['#########', '##.....##', '  .GP..']);
  });

  test('cuts about the middle, and keeps the border shut', () => {
    const rows = rowsOf({ draft: resized(draft, { width: 5, height: 5 }) });
    expect(rows).toEqual(['#####', '#...#', ' GP.', '#...#', '#####']);
  });
});

test('whatever is drawn is kept as text that reads back, and can be undone and redone', () => {
  const cell = fc.tuple(fc.integer({ min: -1, max: 30 }), fc.integer({ min: -1, max: 30 }));
  const side = fc.integer({ min: 1, max: 30 });
  const step = fc.record({
    tool: fc.constantFrom(...Object.keys(TOOLS)),
    manner: fc.record({ isBox: fc.boolean(), mirrorsSides: fc.boolean(), mirrorsEnds: fc.boolean() }),
    cells: fc.array(cell, { minLength: 1, maxLength: 3 }),
    size: fc.option(fc.record({ width: side, height: side }), { freq: 2 }),
  });
  const property = fc.property(anyMaze, fc.array(step), (maze, steps) => {
    let kept = writeDraft(draftOf(maze));
    const drawing = new Drawing(draftOf(maze), (text) => {
      kept = text;
    });
    for (const { tool, manner, cells, size } of steps) {
      Object.assign(drawing.manner, manner);
      if (size) drawing.change(resized(drawing.draft, size));
      stroke(drawing, tool, cells[0], ...cells.slice(1));
      expect(readDraft(kept), kept).toEqual(drawing.draft);
      expect(drawing.survey.maze ?? drawing.survey.problems[0]).toBeDefined();
    }
    const last = drawing.draft;
    while (drawing.canUndo) drawing.undo();
    expect(drawing.draft).toEqual(draftOf(maze));
    while (drawing.canRedo) drawing.redo();
    expect([drawing.draft, kept]).toEqual([last, writeDraft(last)]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
