import { attribute, float, varying, vec3 } from 'three/tsl';
import type { NodeMaterial, TextureNode } from 'three/webgpu';
import { type Float, haze, solid, toView, type Vec3 } from './material.ts';
import { closeness, hue, mazeSize } from './uniforms.ts';

/** Tiles of baked light beyond the maze on every side. */
export const FLOOR_MARGIN = 2;

/** The seams between tiles tell the floor from the tops of the walls. From above they would be too fine to draw. */
function seams(place: Vec3, view: Vec3): Float {
  const fromCentre = varying(place.xz).fract().sub(0.5).abs();
  const seam = fromCentre.x.max(fromCentre.y).sub(0.465).max(0);
  return seam.mul(varying(closeness.mul(view.z.mul(0.3).add(6)))).max(0);
}

/** The floor fills the screen, so it does little more than read the light that was baked for it. */
export function floorMaterial(baked: TextureNode, hasSeams: boolean): NodeMaterial {
  const place = attribute('position', 'vec3');
  const view = toView(place);
  const glow = baked
    .sample(varying(place.xz.add(FLOOR_MARGIN).div(mazeSize.add(2 * FLOOR_MARGIN))))
    .level(float(0)).r;
  const light = hasSeams ? glow.add(seams(place, view)) : glow;
  const tint = hue.mul(0.42).add(vec3(0.02, 0.015, 0.05));
  return solid(view, varying(tint.mul(haze(view))).mul(light));
}
