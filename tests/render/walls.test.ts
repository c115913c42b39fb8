import fc from 'fast-check';
import { Ray, Triangle, Vector3 } from 'three/webgpu';
import { expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generate.ts';
import { centreOf, WALL } from '../../src/maze/maze.ts';
import { readMaze } from '../../src/maze/read.ts';
import { edgeOf, wallGeometry } from '../../src/render/board/wall-mesh.ts';
import { footprintOf, mouthsOf } from '../../src/render/footprint.ts';
import { outlinesOf } from '../../src/render/outline.ts';
import { anyMaze } from '../maze/arbitraries.ts';

/** A walled room with these rows in it, and a corridor all round them. */
function roomWith(...rows) {
  const width = rows[0].length + 2;
  const inside = ['P'.padEnd(width, '.'), ...rows.map((row) => `.${row}.`), '.'.repeat(width)];
  return readMaze(
    ['#'.repeat(width + 2), ...inside.map((row) => `#${row}#`), '#'.repeat(width + 2)].join('\n'),
  );
}

function trianglesOf(maze) {
  const footprint = footprintOf(maze);
  const { index, attributes } = wallGeometry(footprint, outlinesOf(footprint), edgeOf(maze));
  return Array.from({ length: index.count / 3 }, (_, at) =>
    new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.slice(at * 3, at * 3 + 3)),
  );
}

/** Whether a ray meets the front of a triangle within a tile. The nudge keeps it off the seams between them. */
function sightOn(maze) {
  const triangles = trianglesOf(maze);
  const hit = new Vector3();
  const meets = (x, height, y, ...way) => {
    const ray = new Ray(new Vector3(x + 0.003, height, y + 0.007), new Vector3(...way));
    return triangles.some(
      ({ a, b, c }) => ray.intersectTriangle(a, b, c, true, hit)?.distanceTo(ray.origin) < 1,
    );
  };
  return {
    isRoofed: (x, y) => meets(x, 1.5, y, 0, -1, 0),
    isBlocked: (x, y, dx, dy) => meets(x, 0.5, y, dx, 0, dy),
  };
}

const SHAPES = [
  ['a single pillar', ['#'], 1],
  ['a wall one cell thick', ['#####'], 1],
  ['a cross', ['.#.', '###', '.#.'], 1],
  ['walls that touch at a corner', ['##..', '..##'], 1],
  ['a staircase of pillars', ['#..', '.#.', '..#'], 1],
  ['a thick block with a spur', ['###..', '#####', '###..'], 1],
  ['a sealed ring', ['###', '# #', '###'], 2],
  ['an open room', ['...', '...'], 0],
];

test.each(SHAPES)('%s is drawn as one piece', (_what, rows, loops) => {
  // The room's own wall has a loop inside and a loop outside.
  expect(outlinesOf(footprintOf(roomWith(...rows)))).toHaveLength(loops + 2);
});

test.each(SHAPES)('%s has a top on every wall, and a side towards every corridor', (_what, rows) => {
  const maze = roomWith(...rows);
  const { isRoofed, isBlocked } = sightOn(maze);
  maze.cells.forEach((kind, tile) => {
    const { x, y } = centreOf(maze, tile);
    expect(isRoofed(x, y), `top at ${x}, ${y}`).toBe(kind === WALL);
    if (kind === WALL) return;
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      expect(isBlocked(x, y, dx, dy), `side at ${x}, ${y}`).toBe(
        maze.cells[tile + dy * maze.width + dx] === WALL,
      );
  });
});

test('no gap shows where walls touch at a corner, as nobody can pass there', () => {
  expect(sightOn(roomWith('#.', '.#')).isRoofed(3, 3)).toBe(true);
});

test('on any maze, outlines have no sharp corner and leave the corridors clear', () => {
  const isSound = fc.property(anyMaze, (maze) => {
    const faults = outlinesOf(footprintOf(maze)).flatMap((outline) =>
      outline.filter(({ x, y, nx, ny }, index) => {
        const before = outline.at(index - 1);
        const isInside = x > 0 && x < maze.width && y > 0 && y < maze.height;
        const isOverFloor = isInside && maze.cells[Math.floor(y) * maze.width + Math.floor(x)] !== WALL;
        const isInTheWay = isOverFloor && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.35;
        return isInTheWay || !(nx * before.nx + ny * before.ny > Math.cos(Math.PI / 8));
      }),
    );
    expect(faults).toEqual([]);
  });
  fc.assert(isSound, { seed: 1, numRuns: 150 });
});

test('a wide tunnel has one mouth at each end', () => {
  const mouths = mouthsOf(readMaze('#####\n.....\n..P..\n#####'));
  expect(mouths.map(({ from, to }) => [from.column, from.row, to.row])).toEqual([
    [0, 1, 2],
    [4, 1, 2],
  ]);
});

test('a pocket outside the walls has no mouth', () => {
  const mouths = mouthsOf(readMaze('#######\n  #.#  \n###.###\n...P...\n#######'));
  expect(mouths.map(({ from }) => from.row)).toEqual([3, 3]);
});

test('the mesh grows in line with the cells', () => {
  const [small, large] = [32, 96].map((side) => trianglesOf(generateMaze(1, side, side)).length / side ** 2);
  expect(large / small).toBeLessThan(1.2);
});
