import { gapBetween, leavesGrid } from './corridors.ts';
import { countOf, DIRS, DOWN, has, opposite, RIGHT } from './direction.ts';
import { centreOf, type House, type Maze, neighbour, REACHABLE, type Spot } from './maze.ts';

export interface GraphNode extends Spot {
  /** A `bend` is a corner, a dead end or a tunnel's mouth: a ghost has no choice there. */
  readonly kind: 'junction' | 'bend' | 'house';
}

/** A two-way link between nodes, by index. It is straight, and a `tunnel` leaves by the right or bottom edge. */
export interface GraphLink {
  readonly from: number;
  readonly to: number;
  readonly kind: 'corridor' | 'tunnel' | 'house';
}

export interface Graph {
  /** If the maze has a house, its eight nodes come last: entrance, centre, then each side from the top. */
  readonly nodes: GraphNode[];
  readonly links: GraphLink[];
}

function isNode(maze: Maze, tile: number): boolean {
  const exits = maze.exits[tile];
  const runsThrough = DIRS.every(
    (dir) => !has(exits, dir) || (has(exits, opposite(dir)) && !leavesGrid(maze, tile, dir)),
  );
  return countOf(exits) !== 2 || !runsThrough;
}

function addHouse({ nodes, links }: Graph, house: House): void {
  const add = (spot: Spot): number => nodes.push({ ...spot, kind: 'house' }) - 1;
  const link = (from: number, to: number): number => links.push({ from, to, kind: 'house' });
  const passesEntrance = ({ from, to, kind }: GraphLink): boolean =>
    kind === 'corridor' &&
    gapBetween(nodes[from], house.entrance) + gapBetween(house.entrance, nodes[to]) ===
      gapBetween(nodes[from], nodes[to]);
  const entrance = add(house.entrance);
  const passing = links.findIndex(passesEntrance);
  if (passing >= 0) {
    const corridor = links[passing];
    links.splice(passing, 1, { ...corridor, to: entrance }, { ...corridor, from: entrance });
  }
  const centre = add(house.centre);
  link(entrance, centre);
  for (const { x, y } of house.seats.slice(2)) {
    const [top, middle, bottom] = [-house.bob, 0, house.bob].map((rise) => add({ x, y: y + rise }));
    link(centre, middle);
    link(top, middle);
    link(middle, bottom);
  }
}

/** The corridors that Pac-Man can reach as straight links between nodes, and the ways of the house. */
export function graphOf(maze: Maze): Graph {
  const graph: Graph = { nodes: [], links: [] };
  const nodeAt = new Int32Array(maze.cells.length).fill(-1);
  maze.exits.forEach((exits, tile) => {
    if (!(maze.traits[tile] & REACHABLE) || !isNode(maze, tile)) return;
    nodeAt[tile] =
      graph.nodes.push({ ...centreOf(maze, tile), kind: countOf(exits) > 2 ? 'junction' : 'bend' }) - 1;
  });
  nodeAt.forEach((from, tile) => {
    for (const dir of [RIGHT, DOWN] as const) {
      if (from < 0 || !has(maze.exits[tile], dir)) continue;
      let end = neighbour(maze, tile, dir);
      while (nodeAt[end] < 0) end = neighbour(maze, end, dir);
      graph.links.push({ from, to: nodeAt[end], kind: leavesGrid(maze, tile, dir) ? 'tunnel' : 'corridor' });
    }
  });
  if (maze.house) addHouse(graph, maze.house);
  return graph;
}
