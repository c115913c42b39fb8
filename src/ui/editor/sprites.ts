import type { Survey } from '../../maze/build.ts';
import { leavesGrid } from '../../maze/corridors.ts';
import { DIRS, has } from '../../maze/direction.ts';
import type { Draft } from '../../maze/draft.ts';
import { DOOR, DOT, ENERGIZER, HOUSE, NO_UP, SLOW, WALL } from '../../maze/maze.ts';
import { DOOR_COLOUR, DOT_COLOUR, PORTAL_COLOUR, wallColour } from '../../render/palette.ts';
import { el } from '../dom.ts';

/** How a cell looks: SLOW and NO_UP, these two bits, its kind, and for walls and doors the walls around. */
const MOUTH = 4;
const PROBLEM = 8;
const KIND_SHIFT = 4;
const AROUND_SHIFT = 7;
/** Clockwise from the cell above, so sides are even and corners odd. */
const AROUND_X = [0, 1, 1, 1, 0, -1, -1, -1];
const AROUND_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

const FLOOR_COLOUR = '#06071a';
const BODY_COLOUR = '#12235e';
const GRID_COLOUR = '#8fa6ff1f';
const SLOW_COLOUR = '#3fd8ff';
const PROBLEM_COLOUR = '#ff4d5e';
/** Cells smaller than this many pixels are drawn as plain blocks. */
const DETAILED = 7;

/** By tile, a number that is the same for cells that look the same. The survey may be a stroke behind. */
export function looksOf(draft: Draft, { maze, problems }: Survey): Uint16Array {
  const { width, height } = draft;
  const cells = draft.cells.map((cell, tile) => (maze?.cells[tile] === HOUSE ? HOUSE : cell));
  const looks = new Uint16Array(cells.length);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const marks = draft.marks[tile] | (maze?.traits[tile] ?? 0);
      let look = (cells[tile] << KIND_SHIFT) | (marks & (SLOW | NO_UP));
      for (let i = 0; i < 8 && (cells[tile] === WALL || cells[tile] === DOOR); i++) {
        const column = x + AROUND_X[i];
        const isWall = column >= 0 && column < width && cells[(y + AROUND_Y[i]) * width + column] === WALL;
        if (isWall) look |= 1 << (AROUND_SHIFT + i);
      }
      const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      if (isEdge && DIRS.some((dir) => maze && has(maze.exits[tile], dir) && leavesGrid(maze, tile, dir))) {
        look |= MOUTH;
      }
      looks[tile] = look;
    }
  }
  for (const { tile } of problems) looks[tile] |= PROBLEM;
  return looks;
}

type Pen = CanvasRenderingContext2D;

function fill(pen: Pen, colour: string, path = 'M-.5-.5h1v1h-1z'): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function line(pen: Pen, colour: string, width: number, path: string): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(path));
}

const point = (pen: Pen, colour: string, width: number): void => line(pen, colour, width, 'M0 0h.001');

/** A thick line to each wall beside it, with a dark one inside that: what is left of the first is the neon. */
function drawWall(pen: Pen, isWall: (i: number) => boolean): void {
  const sides = [0, 2, 4, 6].filter(isWall);
  const spokes = `M0 0h.001${sides.map((i) => `M0 0L${AROUND_X[i]} ${AROUND_Y[i]}`).join('')}`;
  line(pen, `${wallColour(1)}38`, 0.98, spokes);
  line(pen, wallColour(1), 0.8, spokes);
  line(pen, BODY_COLOUR, 0.6, spokes);
  for (const i of sides) {
    if (isWall(i + 1) && isWall(i + 2))
      fill(pen, BODY_COLOUR, `M0 0H${AROUND_X[i + 1]}V${AROUND_Y[i + 1]}H0z`);
  }
}

/** Draws a look on a canvas of its own, `size` pixels square. */
export function spriteOf(look: number, size: number): HTMLCanvasElement {
  const canvas = el('canvas', { width: size, height: size });
  const pen = canvas.getContext('2d') as Pen;
  const kind = (look >> KIND_SHIFT) & 7;
  const isWall = (i: number): boolean => ((look >> (AROUND_SHIFT + (i % 8))) & 1) === 1;
  pen.setTransform(size, 0, 0, size, size / 2, size / 2);
  fill(pen, FLOOR_COLOUR);
  if (kind === HOUSE) fill(pen, `${DOOR_COLOUR}1c`);
  if (look & MOUTH) fill(pen, `${PORTAL_COLOUR}80`);
  if (look & SLOW) line(pen, `${SLOW_COLOUR}40`, 0.08, 'M-1 .5L.5-1M-.5 1L1-.5M-1 1L1-1');
  if (look & NO_UP) line(pen, SLOW_COLOUR, 0.1, 'M-.3-.36h.6');
  if (kind === WALL && size < DETAILED) fill(pen, `${wallColour(1)}b0`);
  else if (kind === WALL) drawWall(pen, isWall);
  if (kind === DOOR)
    line(pen, DOOR_COLOUR, 0.2, isWall(2) || isWall(6) || !(isWall(0) || isWall(4)) ? 'M-1 0h2' : 'M0-1v2');
  if (look & PROBLEM) fill(pen, `${PROBLEM_COLOUR}${size < DETAILED ? 'ff' : '66'}`);
  if (look & PROBLEM) line(pen, PROBLEM_COLOUR, 0.09, 'M-.43-.43h.86v.86h-.86z');
  if (kind === DOT) point(pen, DOT_COLOUR, 0.24);
  if (kind === ENERGIZER) point(pen, `${DOT_COLOUR}40`, 0.92);
  if (kind === ENERGIZER) point(pen, DOT_COLOUR, 0.66);
  if (size >= DETAILED) line(pen, GRID_COLOUR, 2 / size, 'M-.5.5v-1h1');
  return canvas;
}
