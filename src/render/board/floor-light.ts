import { DataTexture, LinearFilter, RedFormat } from 'three/webgpu';
import { FLOOR_MARGIN } from '../../../shaders/floor.ts';
import type { Maze } from '../../maze/maze.ts';
import { clamp, progress, smooth } from '../easing.ts';
import type { Outline } from '../outline.ts';

/** How far a wall's light spills, and how far the darkness at its foot reaches, in tiles. */
const SPILL = 1.15;
const SHADE = 0.2;
const AMBIENT = 0.07;
/** A large maze gets fewer texels to the tile, so that baking it stays quick. */
const TEXEL_BUDGET = 600_000;

/** Bakes the walls' glow on the floor, and the darkness where they meet it, into one channel. */
export function bakeFloorLight(maze: Maze, outlines: Outline[]): DataTexture {
  const density = clamp(Math.floor(Math.sqrt(TEXEL_BUDGET / maze.cells.length)), 3, 8);
  const width = (maze.width + 2 * FLOOR_MARGIN) * density;
  const height = (maze.height + 2 * FLOOR_MARGIN) * density;
  const inTexels = (tiles: number): number => (tiles + FLOOR_MARGIN) * density - 0.5;
  // In texels: the square of the distance to the nearest wall.
  const nearest = new Float32Array(width * height).fill((SPILL * density) ** 2);

  const light = (ax: number, ay: number, bx: number, by: number): void => {
    const reach = SPILL * density;
    const [dx, dy] = [bx - ax, by - ay];
    const perLength = 1 / (dx * dx + dy * dy || 1);
    const right = Math.max(ax, bx) + reach;
    const bottom = Math.max(ay, by) + reach;
    for (let row = Math.ceil(Math.min(ay, by) - reach); row < bottom; row++)
      for (let column = Math.ceil(Math.min(ax, bx) - reach); column < right; column++) {
        const along = clamp(((column - ax) * dx + (row - ay) * dy) * perLength, 0, 1);
        const squared = (column - ax - dx * along) ** 2 + (row - ay - dy * along) ** 2;
        if (squared < nearest[row * width + column]) nearest[row * width + column] = squared;
      }
  };
  for (const outline of outlines) {
    let from = outline[outline.length - 1];
    for (const to of outline) {
      light(inTexels(from.x), inTexels(from.y), inTexels(to.x), inTexels(to.y));
      from = to;
    }
  }

  const texels = new Uint8Array(nearest.length);
  for (let texel = 0; texel < nearest.length; texel++) {
    const distance = Math.sqrt(nearest[texel]) / density;
    const glow = (1 - distance / SPILL) ** 3;
    const shade = 0.2 + 0.8 * smooth(progress(distance, 0, SHADE));
    texels[texel] = 255 * (AMBIENT + glow) * shade;
  }
  const texture = new DataTexture(texels, width, height, RedFormat);
  return Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true });
}
