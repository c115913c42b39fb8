import { Vector3 } from 'three/webgpu';
import { expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generate.ts';
import { World } from '../../src/render/world.ts';
import { frameOf, screenOf } from './frames.ts';

const maze = generateMaze(1, 128, 128);

function triangles({ index, drawRange }) {
  const count = Math.min(index.count, drawRange.count) / 3;
  return Array.from({ length: count }, (_, at) => [...index.array.subarray(at * 3, at * 3 + 3)]);
}

test.each(['top', 'shoulder'])(
  'from the %s, a large maze draws all that is in view and little else',
  (camera) => {
    const world = new World();
    world.setMaze(maze);
    const { geometry } = world.scenery.walls;
    const all = triangles(geometry);
    const place = new Vector3();
    const isInView = (corner) => {
      const { x, y, z } = place
        .fromBufferAttribute(geometry.attributes.position, corner)
        .project(world.rig.camera);
      return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
    };
    for (const pacman of [
      { x: 64, y: 64, dir: 0 },
      { x: 1.5, y: 126.5, dir: 3 },
      { x: 100, y: 20, dir: 2 },
    ]) {
      world.update(frameOf({ maze, pacman, look: { camera }, screen: screenOf(1280, 720), isCut: true }));
      const drawn = new Set(triangles(geometry).map(String));
      const seen = all.filter((corners) => corners.some(isInView));
      expect(seen.length).toBeGreaterThan(500);
      expect(seen.filter((corners) => !drawn.has(String(corners)))).toEqual([]);
      expect(drawn.size).toBeLessThan(all.length / 3);
    }
  },
);

test('over the shoulder a figure is left out only when it is well off the screen', () => {
  const world = new World();
  world.setMaze(maze);
  world.update(
    frameOf({ maze, pacman: { x: 64, y: 64, dir: 0 }, look: { camera: 'shoulder' }, isCut: true }),
  );
  const sees = (x, z) => world.rig.seesFigure({ x, y: 0.86, z });
  for (let tile = 0; tile < 128 * 128; tile++) {
    const [column, row] = [tile % 128, tile >> 7];
    const { x, y, z } = new Vector3(column, 0.86, row).project(world.rig.camera);
    if (Math.max(Math.abs(x), Math.abs(y)) < 1.1 && Math.abs(z) < 1) expect(sees(column, row)).toBe(true);
  }
  expect([sees(64, 80), sees(40, 64), sees(64, 2)]).toEqual([false, false, false]);
});
