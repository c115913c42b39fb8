import { strokeMaterial } from '../../shaders/stroke.ts';
import { graphOf } from '../maze/graph.ts';
import { centreOf, type Maze, NO_UP, type Spot } from '../maze/maze.ts';
import type { Board, Thought } from '../protocol/messages.ts';
import { GHOST_NAMES } from '../sim/names.ts';
import { FLOOR } from './actors/studio.ts';
import { colourOf, type Frame } from './frame.ts';
import { DOOR_COLOUR, PORTAL_COLOUR } from './palette.ts';
import { Pen } from './pen.ts';
import type { World } from './world.ts';

/** What the lab lays over the maze. */
export interface Overlays {
  setThoughts(thoughts: Thought[] | null): void;
  setGraph(on: boolean): void;
  /** The count of deaths on each tile of the maze. */
  setHeat(deathsByTile: ArrayLike<number> | null): void;
}

/** Thoughts float level with the tops of the walls. */
const HEIGHT = 0.6;
const GRAPH_COLOURS = { corridor: '#5fe0c0', tunnel: PORTAL_COLOUR, house: DOOR_COLOUR };
const NODE_COLOURS = { junction: '#ffffff', bend: GRAPH_COLOURS.corridor, house: DOOR_COLOUR };
const HEAT_COLOURS = ['#7a1fd0', '#c4239a', '#f5334a', '#ff7a1f', '#ffc92e', '#fffbd0'];

const join = (pen: Pen, from: Spot, to: Spot, height: number, radius: number): Pen =>
  pen.line(from.x, from.y, height, to.x, to.y, height, radius);

function drawThought(
  pen: Pen,
  { name, target, lines, circles, path }: Thought,
  colour: string,
  weight: number,
): void {
  // Each ghost has a lane of its own, as they often share a corridor.
  const lane = (GHOST_NAMES.indexOf(name) - 1.5) * 0.2;
  const steps = path.map(({ x, y }) => ({ x: x + lane, y: y + lane }));
  steps.forEach((to, index) => {
    const from = steps[index - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length === 0 || length > 2) return;
    pen.paint(colour, 1 - (0.45 * index) / steps.length);
    join(pen, from, to, HEIGHT / 2, 0.1 * weight);
    if (index === steps.length - 1)
      pen.chevron(
        to.x,
        to.y,
        HEIGHT / 2,
        (to.x - from.x) / length,
        (to.y - from.y) / length,
        0.28,
        0.1 * weight,
      );
  });
  pen.paint(colour, 0.9);
  for (const { from, to } of lines) {
    const dashes = Math.max(Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 0.6), 1);
    const at = (share: number): Spot => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    for (let dash = 0; dash < dashes; dash++)
      join(pen, at(dash / dashes), at((dash + 0.5) / dashes), HEIGHT, 0.07 * weight);
    pen.dot(to.x, to.y, HEIGHT, 0.2);
  }
  for (const { centre, radius } of circles)
    pen.paint(colour, 0.75).arc(centre.x, centre.y, HEIGHT, radius, 0.07 * weight, 72);
  if (!target) return;
  // Rings of different sizes, as they often share a target too.
  const size = 0.7 + lane * 0.8;
  pen.glow(colour, 0.3).dot(target.x, target.y, HEIGHT, 1.2);
  pen
    .paint(colour, 1)
    .arc(target.x, target.y, HEIGHT, size, 0.085 * weight, 24)
    .dot(target.x, target.y, HEIGHT, 0.16);
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])
    pen.line(
      target.x + dx * size,
      target.y + dy * size,
      HEIGHT,
      target.x + dx * (size + 0.3),
      target.y + dy * (size + 0.3),
      HEIGHT,
      0.085 * weight,
    );
}

function drawGraph(pen: Pen, { maze, rules }: Board): void {
  const { nodes, links } = graphOf(maze);
  for (const { from, to, kind } of links) {
    const [start, end] = [nodes[from], nodes[to]];
    pen.paint(GRAPH_COLOURS[kind], 0.8);
    if (kind !== 'tunnel') {
      join(pen, start, end, FLOOR, 0.07);
      continue;
    }
    const [dx, dy] = start.y === end.y ? [1, 0] : [0, 1];
    join(pen, start, { x: start.x + dx, y: start.y + dy }, FLOOR, 0.07);
    join(pen, end, { x: end.x - dx, y: end.y - dy }, FLOOR, 0.07);
  }
  for (const { x, y, kind } of nodes)
    pen.paint(NODE_COLOURS[kind], 1, 4).dot(x, y, FLOOR, kind === 'junction' ? 0.3 : 0.2);
  if (!rules.forbidsUpTurns) return;
  maze.traits.forEach((traits, tile) => {
    if (!(traits & NO_UP)) return;
    // A no-entry sign on the way up.
    const { x, y } = centreOf(maze, tile);
    pen.paint('#ff2f3f', 1, 6).dot(x, y - 0.9, FLOOR, 0.48);
    pen.paint('#ffffff', 1, 3).line(x - 0.22, y - 0.9, FLOOR, x + 0.22, y - 0.9, FLOOR, 0.1);
  });
}

function drawHeat(pen: Pen, maze: Maze, deaths: number[]): void {
  const most = deaths.reduce((a, b) => Math.max(a, b), 0);
  // Each colour is a layer over the cooler ones, so that neighbouring tiles melt into contours.
  HEAT_COLOURS.forEach((colour, layer) => {
    deaths.forEach((count, tile) => {
      const excess = Math.sqrt(count / most) * HEAT_COLOURS.length - layer;
      if (!(excess > 0)) return;
      const { x, y } = centreOf(maze, tile);
      pen.paint(colour, Math.min(excess, 0.85), 1).dot(x, y, FLOOR, 1.45 - layer * 0.12);
    });
  });
}

export class LabOverlays implements Overlays {
  readonly #ground = new Pen(strokeMaterial());
  readonly #minds = new Pen(Object.assign(strokeMaterial(), { depthTest: false }));
  #thoughts: Thought[] | null = null;
  #showsGraph = false;
  #heat: number[] | null = null;
  /** The board that the ground was drawn for, or null once it is out of date. */
  #drawnFor: Board | null = null;

  constructor({ scene, scenery }: World) {
    scene.children.splice(
      scene.children.indexOf(scenery.neon),
      1,
      this.#ground.mesh,
      scenery.neon,
      this.#minds.mesh,
    );
  }

  setThoughts(thoughts: Thought[] | null): void {
    this.#thoughts = thoughts;
  }

  setGraph(on: boolean): void {
    this.#showsGraph = on;
    this.#drawnFor = null;
  }

  setHeat(deathsByTile: ArrayLike<number> | null): void {
    this.#heat = deathsByTile && Array.from(deathsByTile);
    this.#drawnFor = null;
  }

  update(frame: Frame, closeness: number): void {
    const ground = this.#ground;
    const minds = this.#minds;
    const heat = this.#heat;
    const { board } = frame;
    minds.mesh.visible = this.#thoughts !== null;
    for (const thought of this.#thoughts ?? [])
      drawThought(minds, thought, colourOf(frame, thought.name), 1 - closeness * 0.4);
    minds.finish();
    if (this.#drawnFor === board) return;
    this.#drawnFor = board;
    ground.mesh.visible = this.#showsGraph || heat !== null;
    if (heat?.length === board.maze.cells.length) drawHeat(ground, board.maze, heat);
    if (this.#showsGraph) drawGraph(ground, board);
    ground.finish();
  }
}
