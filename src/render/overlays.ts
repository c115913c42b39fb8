import { strokeMaterial } from '../../shaders/stroke.ts';
import { graphOf } from '../maze/graph.ts';
import { centreOf, type Maze, NO_UP } from '../maze/maze.ts';
import type { Board, Thought } from '../protocol/messages.ts';
import { FLOOR } from './actors/studio.ts';
import { colourOf, type Frame } from './frame.ts';
import { DOOR_COLOUR, HEAT_COLOURS, PORTAL_COLOUR } from './palette.ts';
import { Pen } from './pen.ts';
import { drawThought } from './thoughts.ts';
import type { World } from './world.ts';

/** What the lab lays over the maze. */
export interface Overlays {
  setThoughts(thoughts: Thought[] | null): void;
  setGraph(on: boolean): void;
  /** The count of deaths on each tile of the maze. */
  setHeat(deathsByTile: ArrayLike<number> | null): void;
}

const GRAPH_COLOURS = { corridor: '#5fe0c0', tunnel: PORTAL_COLOUR, house: DOOR_COLOUR };
const NODE_COLOURS = { junction: '#ffffff', bend: GRAPH_COLOURS.corridor, house: DOOR_COLOUR };

function drawGraph(pen: Pen, { maze, rules }: Board): void {
  const { nodes, links } = graphOf(maze);
  for (const { from, to, kind } of links) {
    const [start, end] = [nodes[from], nodes[to]];
    pen.paint(GRAPH_COLOURS[kind], 0.8);
    if (kind !== 'tunnel') {
      pen.join(start, end, FLOOR, 0.07);
      continue;
    }
    const [dx, dy] = start.y === end.y ? [1, 0] : [0, 1];
    pen.join(start, { x: start.x + dx, y: start.y + dy }, FLOOR, 0.07);
    pen.join(end, { x: end.x - dx, y: end.y - dy }, FLOOR, 0.07);
  }
  for (const { x, y, kind } of nodes)
    pen.paint(NODE_COLOURS[kind], 1, 4).dot(x, y, FLOOR, kind === 'junction' ? 0.3 : 0.2);
  if (!rules.forbidsUpTurns) return;
  maze.traits.forEach((traits, tile) => {
    if (!(traits & NO_UP)) return;
    // A no-entry sign on the way up.
    const { x, y } = centreOf(maze, tile);
    pen.paint('#ff2f3f', 1, 6).dot(x, y - 0.9, FLOOR, 0.48);
    pen.paint('#ffffff', 1, 3).join({ x: x - 0.22, y: y - 0.9 }, { x: x + 0.22, y: y - 0.9 }, FLOOR, 0.1);
  });
}

function drawHeat(pen: Pen, maze: Maze, deaths: number[]): void {
  const most = deaths.reduce((a, b) => Math.max(a, b), 0);
  // Each colour is a layer over the cooler ones, so that neighbouring tiles melt into contours.
  HEAT_COLOURS.forEach((colour, layer) => {
    deaths.forEach((count, tile) => {
      const excess = (count / most) * HEAT_COLOURS.length - layer;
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
      drawThought(minds, board.maze, thought, colourOf(frame, thought.name), 1 - closeness * 0.4);
    minds.finish();
    if (this.#drawnFor === board) return;
    this.#drawnFor = board;
    ground.mesh.visible = this.#showsGraph || heat !== null;
    if (heat?.length === board.maze.cells.length) drawHeat(ground, board.maze, heat);
    if (this.#showsGraph) drawGraph(ground, board);
    ground.finish();
  }
}
