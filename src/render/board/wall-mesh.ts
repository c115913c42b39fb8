import type { BufferGeometry } from 'three/webgpu';
import { HALO } from '../../../shaders/neon.ts';
import type { Maze } from '../../maze/maze.ts';
import { centreX, centreY, type Footprint } from '../footprint.ts';
import { MeshBuilder } from '../mesh.ts';
import { type Outline, type OutlinePoint, outlineRound, sparse } from '../outline.ts';

const WALL_HEIGHT = 0.85;
/** How far the board reaches beyond the maze, and how thick it is, in tiles. */
const BORDER = 0.6;
const THICKNESS = 0.9;
const EDGE_GLOW = 0.5;
const ECHOES = 3;

const backdropReach = ({ width, height }: Maze): number => 4 + Math.min(width, height, 40) * 0.25;

/** The edge of the board that the maze stands on. */
export function edgeOf({ width, height }: Maze): Outline {
  const corners = [
    { x: 0, y: 0 },
    { x: 0, y: height },
    { x: width, y: height },
    { x: width, y: 0 },
  ];
  return outlineRound(corners, BORDER, 1.3, Math.PI / 24);
}

type Rail = (point: OutlinePoint) => number;

/** Joins two rails of vertices into a closed band. It faces whoever sees `lower` below `upper` from outside. */
function band(mesh: MeshBuilder, outline: Outline, lower: Rail, upper: Rail): void {
  const last = outline[outline.length - 1];
  let [below, above] = [lower(last), upper(last)];
  for (const point of outline) {
    const nextBelow = lower(point);
    const nextAbove = upper(point);
    mesh.triangle(below, nextBelow, nextAbove);
    if (nextAbove !== above) mesh.triangle(below, nextAbove, above);
    below = nextBelow;
    above = nextAbove;
  }
}

/** The sides and tops of all the walls, and the side of the board. */
export function wallGeometry(footprint: Footprint, outlines: Outline[], edge: Outline): BufferGeometry {
  const mesh = new MeshBuilder({ position: 3, side: 3 });
  const side = (height: number, glow: number) => (point: OutlinePoint) =>
    mesh.vertex(point.x, height, point.y, point.nx, point.ny, glow);
  const top = (x: number, y: number): number => mesh.vertex(x, WALL_HEIGHT, y, 0, 0, 0);
  // All the points round one corner grew from the same place, and share its vertex.
  let hub = { spine: {}, vertex: 0 };
  const spineRail: Rail = ({ spine }) => {
    if (hub.spine !== spine) hub = { spine, vertex: top(spine.x, spine.y) };
    return hub.vertex;
  };
  for (const outline of outlines) {
    band(mesh, outline, ({ x, y }) => top(x, y), spineRail);
    band(mesh, outline, side(0, 0.2), side(WALL_HEIGHT, 1));
  }
  // The bands reach in as far as the cells' centres. This fills the rest of a wall more than one cell thick.
  const { solid, stride } = footprint;
  const centre = (cell: number): number => top(centreX(footprint, cell), centreY(footprint, cell));
  for (let cell = 0; cell < solid.length - stride - 1; cell++)
    if (solid[cell] && solid[cell + 1] && solid[cell + stride] && solid[cell + stride + 1])
      mesh.quad(centre(cell), centre(cell + stride), centre(cell + stride + 1), centre(cell + 1));
  band(mesh, edge, side(-THICKNESS, 0.3), side(0, 0.6));
  return mesh.build();
}

/** Ribbons of neon along the top of every wall and round the board. */
export function neonGeometry(maze: Maze, outlines: Outline[], edge: Outline): BufferGeometry {
  const mesh = new MeshBuilder({ position: 3, tube: 2 });
  const rail =
    (across: number, height: number, strength: number) =>
    ({ x, y, nx, ny }: OutlinePoint) =>
      mesh.vertex(x + nx * HALO * across, height, y + ny * HALO * across, across, strength);
  for (const outline of outlines)
    band(mesh, sparse(outline), rail(1, WALL_HEIGHT, 1), rail(-1, WALL_HEIGHT, 1));
  band(mesh, edge, rail(1, 0, EDGE_GLOW), rail(-1, 0, EDGE_GLOW));
  // Echoes of the board's edge spread over the backdrop, and give a moving camera something to move past.
  for (let echo = 1; echo <= ECHOES; echo++) {
    const reach = backdropReach(maze) * (echo / (ECHOES + 1)) ** 1.5;
    const strength = 0.17 * (1 - echo / (ECHOES + 1)) ** 1.5;
    const echoRail =
      (across: number) =>
      ({ x, y, nx, ny }: OutlinePoint) =>
        mesh.vertex(
          x + nx * (reach + HALO * across),
          -THICKNESS,
          y + ny * (reach + HALO * across),
          across,
          strength,
        );
    band(mesh, edge, echoRail(1), echoRail(-1));
  }
  return mesh.build();
}

export function floorGeometry(edge: Outline): BufferGeometry {
  const mesh = new MeshBuilder({ position: 3 });
  // It lies a hair below the marks that are drawn on it.
  for (const { x, y } of edge) mesh.vertex(x, -0.01, y);
  for (let corner = 2; corner < edge.length; corner++) mesh.triangle(0, corner - 1, corner);
  return mesh.build();
}

/** A wide ring under the board's edge. */
export function backdropGeometry(maze: Maze, edge: Outline): BufferGeometry {
  const mesh = new MeshBuilder({ position: 3, nearness: 1 });
  const rail =
    (reach: number, nearness: number) =>
    ({ x, y, nx, ny }: OutlinePoint) =>
      mesh.vertex(x + nx * reach, -THICKNESS, y + ny * reach, nearness);
  band(mesh, edge, rail(backdropReach(maze), 0), rail(-1.2, 1));
  return mesh.build();
}
