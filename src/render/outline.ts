import { type Dir, DX, DY, leftOf, rightOf } from '../maze/direction.ts';
import type { Spot } from '../maze/maze.ts';
import { centreX, centreY, type Footprint } from './footprint.ts';

/** How far a wall reaches from the line through its cells' centres, in tiles. */
export const WALL_REACH = 0.2;
const PILLAR_REACH = 0.3;
const OUTER_RADIUS = 0.52;
const INNER_RADIUS = 0.28;
const ARC_STEP = Math.PI / 10;
const SPARSE_RUN = 8;
const EPSILON = 1e-6;

/** A point on an outline, with its outward normal and the point on the wall's spine that it grew from. */
export interface OutlinePoint extends Spot {
  readonly nx: number;
  readonly ny: number;
  readonly spine: Spot;
}

/** A closed loop that keeps the wall on its left, as seen from above. */
export type Outline = OutlinePoint[];

/** A vertex before rounding, where the normal swings from `angle` by `turn`: below zero round an outer corner. */
interface Corner extends Spot {
  readonly angle: number;
  readonly turn: number;
  readonly spine: Spot;
}

/** Walks round a wall with one hand on it. Cells that touch at a corner are joined, as nobody can pass there. */
function spineFrom(footprint: Footprint, start: number, startDir: Dir, walked: Uint8Array): Spot[] {
  const { solid, stride } = footprint;
  const step = (dir: Dir): number => DY[dir] * stride + DX[dir];
  const cells: number[] = [];
  for (let cell = start, dir = startDir; !(walked[cell] & (1 << dir)); ) {
    walked[cell] |= 1 << dir;
    const ahead = cell + step(dir);
    const across = ahead + step(rightOf(dir));
    if (solid[ahead]) cells.push(ahead);
    if (solid[across]) cells.push(across);
    if (solid[across]) dir = rightOf(dir);
    else if (!solid[ahead]) dir = leftOf(dir);
    cell = cells.at(-1) ?? start;
  }
  if (cells.length === 0) cells.push(start);
  return cells.map((cell) => ({ x: centreX(footprint, cell), y: centreY(footprint, cell) }));
}

const normalAngle = (from: Spot, to: Spot): number => Math.atan2(to.x - from.x, from.y - to.y);

function cornersOf(spines: Spot[], reach: number): Corner[] {
  const corners: Corner[] = [];
  spines.forEach((spine, index) => {
    const before = normalAngle(spines.at(index - 1) as Spot, spine);
    let swing = normalAngle(spine, spines[(index + 1) % spines.length]) - before;
    if (swing > Math.PI - EPSILON || spines.length === 1) swing -= 2 * Math.PI;
    else if (swing < -Math.PI - EPSILON) swing += 2 * Math.PI;
    const parts = Math.max(1, Math.ceil(Math.abs(swing) / (Math.PI / 2) - EPSILON));
    const turn = swing / parts;
    const mitre = reach / Math.cos(turn / 2);
    for (let part = 0; part < parts; part++) {
      const angle = before + part * turn;
      const x = spine.x + Math.cos(angle + turn / 2) * mitre;
      const y = spine.y + Math.sin(angle + turn / 2) * mitre;
      corners.push({ x, y, angle, turn, spine });
    }
  });
  return corners;
}

const gap = (a: Spot, b: Spot): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Grows a loop of points outwards by `reach`, and rounds each corner as far as its neighbours allow. */
export function outlineRound(
  spines: Spot[],
  reach: number,
  outerRadius: number,
  arcStep = ARC_STEP,
): Outline {
  const corners = cornersOf(spines, reach);
  const outline: Outline = [];
  corners.forEach((corner, index) => {
    const { angle, turn, spine } = corner;
    const steps = Math.ceil(Math.abs(turn) / arcStep - EPSILON);
    const room = Math.min(
      gap(corner, corners.at(index - 1) as Spot),
      gap(corner, corners[(index + 1) % corners.length]),
    );
    const widest = room / 2 / Math.tan(Math.abs(turn) / 2);
    const radius = turn < 0 ? Math.min(outerRadius, widest) : -Math.min(INNER_RADIUS, widest);
    const inset = radius / Math.cos(turn / 2);
    const pivotX = corner.x - Math.cos(angle + turn / 2) * inset;
    const pivotY = corner.y - Math.sin(angle + turn / 2) * inset;
    for (let step = 0; step <= steps; step++) {
      const normal = angle + (step && (turn * step) / steps);
      const nx = Math.cos(normal);
      const ny = Math.sin(normal);
      outline.push({ x: pivotX + nx * radius, y: pivotY + ny * radius, nx, ny, spine });
    }
  });
  return outline.filter(
    (point, index) =>
      gap(point, outline.at(index - 1) as Spot) > EPSILON || point.spine !== outline.at(index - 1)?.spine,
  );
}

/** The rounded outlines of all the walls, with a point at least every tile and a half. */
export function outlinesOf(footprint: Footprint): Outline[] {
  const { solid, stride } = footprint;
  const walked = new Uint8Array(solid.length);
  const outlines: Outline[] = [];
  for (let cell = 0; cell < solid.length; cell++) {
    if (!solid[cell]) continue;
    for (let dir = 0 as Dir; dir < 4; dir++) {
      const hand = rightOf(dir);
      if (solid[cell + DY[hand] * stride + DX[hand]] || walked[cell] & (1 << dir)) continue;
      const spines = spineFrom(footprint, cell, dir, walked);
      outlines.push(outlineRound(spines, spines.length > 1 ? WALL_REACH : PILLAR_REACH, OUTER_RADIUS));
    }
  }
  return outlines;
}

/** The same shape with fewer points along its straight runs: one in every SPARSE_RUN. */
export const sparse = (outline: Outline): Outline =>
  outline.filter(({ nx, ny }, index) => {
    const [before, after] = [outline.at(index - 1) as OutlinePoint, outline[(index + 1) % outline.length]];
    const isStraight = before.nx * nx + before.ny * ny + after.nx * nx + after.ny * ny > 2 - EPSILON;
    return !isStraight || index % SPARSE_RUN === 0;
  });
