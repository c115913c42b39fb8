import { DIRS, DX, DY } from '../maze/direction.ts';
import type { Maze, Spot } from '../maze/maze.ts';
import type { Thought } from '../protocol/messages.ts';
import { GHOST_NAMES } from '../sim/names.ts';
import { clamp, lerp } from './easing.ts';
import type { Pen } from './pen.ts';

/** Paths run through the dots, and the rest floats a little higher. */
const PATH_HEIGHT = 0.45;
const HEIGHT = 0.6;
const DASH = 0.6;
/** A longer step in a path is a tunnel. */
const LONGEST_STEP = 2;

const distance = (from: Spot, to: Spot): number => Math.hypot(to.x - from.x, to.y - from.y);

function drawArrowhead(pen: Pen, from: Spot, tip: Spot, height: number, weight: number): void {
  const length = distance(from, tip);
  pen.chevron(tip.x, tip.y, height, (tip.x - from.x) / length, (tip.y - from.y) / length, 0.28, 0.1 * weight);
}

function drawPath(pen: Pen, path: Spot[], colour: string, weight: number): void {
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [path[step - 1], path[step]];
    const length = distance(from, to);
    if (length === 0 || length > LONGEST_STEP) continue;
    pen.paint(colour, 1 - (0.45 * step) / path.length).join(from, to, PATH_HEIGHT, 0.1 * weight);
    if (step === path.length - 1) drawArrowhead(pen, from, to, PATH_HEIGHT, weight);
  }
}

function drawDashes(pen: Pen, from: Spot, to: Spot, weight: number): void {
  const dashes = Math.max(Math.round(distance(from, to) / DASH), 1);
  const at = (dash: number): Spot => ({
    x: lerp(from.x, to.x, dash / dashes),
    y: lerp(from.y, to.y, dash / dashes),
  });
  for (let dash = 0; dash < dashes; dash++) pen.join(at(dash), at(dash + 0.5), HEIGHT, 0.07 * weight);
  pen.dot(to.x, to.y, HEIGHT, 0.2);
}

/** Cross-hairs. A target beyond the maze may be out of sight, so it is marked at the edge, with an arrow towards it. */
function drawTarget(pen: Pen, maze: Maze, target: Spot, colour: string, size: number, weight: number): void {
  const mark = { x: clamp(target.x, 0.5, maze.width - 0.5), y: clamp(target.y, 0.5, maze.height - 0.5) };
  const { x, y } = mark;
  const out = (dx: number, dy: number, reach: number): Spot => ({ x: x + dx * reach, y: y + dy * reach });
  pen.glow(colour, 0.3).dot(x, y, HEIGHT, 1.2);
  pen.paint(colour, 1).arc(x, y, HEIGHT, size, 0.085 * weight, 32);
  const beyond = distance(mark, target);
  if (beyond > 0) {
    const [dx, dy] = [(target.x - x) / beyond, (target.y - y) / beyond];
    pen.join(out(dx, dy, -0.3), out(dx, dy, 0.3), HEIGHT, 0.1 * weight);
    drawArrowhead(pen, mark, out(dx, dy, 0.3), HEIGHT, weight);
    return;
  }
  pen.dot(x, y, HEIGHT, 0.16);
  for (const dir of DIRS)
    pen.join(out(DX[dir], DY[dir], size), out(DX[dir], DY[dir], size + 0.3), HEIGHT, 0.085 * weight);
}

/** What a ghost has in mind, in lines of this `weight`. */
export function drawThought(pen: Pen, maze: Maze, thought: Thought, colour: string, weight: number): void {
  const { name, target, lines, circles, path } = thought;
  // Each ghost has a lane and a size of target of its own, as they often share a corridor and a target.
  const lane = (GHOST_NAMES.indexOf(name) - 1.5) * 0.2;
  const steps = path.map(({ x, y }) => ({ x: x + lane, y: y + lane }));
  drawPath(pen, steps, colour, weight);
  pen.paint(colour, 0.85);
  for (const { from, to } of lines) drawDashes(pen, from, to, weight);
  for (const { centre, radius } of circles) pen.arc(centre.x, centre.y, HEIGHT, radius, 0.07 * weight, 72);
  if (target) drawTarget(pen, maze, target, colour, 0.7 + lane * 0.8, weight);
}
