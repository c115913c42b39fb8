import { draftOf } from '../../src/maze/draft.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { graphOf } from '../../src/maze/graph.ts';
import { readMaze } from '../../src/maze/read.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { World } from '../../src/render/world.ts';
import { Drawing } from '../../src/ui/editor/drawing.ts';
import { looksOf } from '../../src/ui/editor/sprites.ts';
import { medianMs } from './timing.ts';

/** All that a maze needs before its first frame: its tables, its graph, its meshes and its baked floor. */
function load(text, world) {
  const maze = readMaze(text);
  world.setMaze(maze);
  return [maze, graphOf(maze), world];
}

function bytesInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function costPerCell(side) {
  const text = writeMaze(generateMaze(1, side, side));
  const reused = new World();
  const ms = medianMs(() => load(text, reused));
  const world = new World();
  const before = bytesInUse();
  const loaded = load(text, world);
  const bytes = bytesInUse() - before;
  return { ms: ms / side ** 2, bytes: bytes / side ** 2, keptAlive: [loaded, reused] };
}

/** The script that one move of the brush costs, up to the cells to repaint. */
function brushMs(maze) {
  const drawing = new Drawing(draftOf(maze), () => {});
  drawing.press();
  return medianMs(() => {
    drawing.moveTo({ x: drawing.cursor.x + 1, y: drawing.cursor.y });
    looksOf(drawing.draft, drawing.survey);
  }, 41);
}

export function mazes() {
  const largest = generateMaze(1, 256, 256);
  const [quarter, whole] = [128, 256].map(costPerCell);
  return [
    {
      what: 'Load a 256x256 maze: parse, graph, meshes',
      value: whole.ms * 256 ** 2,
      unit: 'ms',
      atMost: 1000,
    },
    { what: 'Its time per cell, against 128x128', value: whole.ms / quarter.ms, unit: 'times', atMost: 1.5 },
    { what: 'Its memory', value: (whole.bytes * 256 ** 2) / 1e6, unit: 'MB' },
    {
      what: 'Its memory per cell, against 128x128',
      value: whole.bytes / quarter.bytes,
      unit: 'times',
      atMost: 1.5,
    },
    { what: 'Generate a 256x256 maze', value: medianMs(() => generateMaze(1, 256, 256)), unit: 'ms' },
    { what: 'Editor: one move of the brush, 28x31', value: brushMs(generateMaze(1)), unit: 'ms' },
    { what: 'Editor: one move of the brush, 256x256', value: brushMs(largest), unit: 'ms', atMost: 16 },
  ];
}
