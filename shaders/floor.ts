import { attribute, varying, vec3 } from 'three/tsl';
import type { NodeMaterial, TextureNode } from 'three/webgpu';
import { haze, solid, toView } from './material.ts';
import { hue, mazeSize } from './uniforms.ts';

/** Tiles of baked light beyond the maze on every side. */
export const FLOOR_MARGIN = 2;

/** The floor fills the screen, so it does little more than read the light that was baked for it. */
export function floorMaterial(baked: TextureNode): NodeMaterial {
  const place = attribute('position', 'vec3');
  const view = toView(place);
  const light = baked.sample(varying(place.xz.add(FLOOR_MARGIN).div(mazeSize.add(2 * FLOOR_MARGIN)))).r;
  const tint = hue.mul(0.36).add(vec3(0.02, 0.015, 0.05));
  return solid(view, tint.mul(light.mul(varying(haze(view)).min(1))));
}
