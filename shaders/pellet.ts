import { attribute, float, fwidth, mix, varying, vec2, vec3 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';

import { haze, luminous, nearer, toView } from './material.ts';
import { clock, closeness } from './uniforms.ts';

const PEARL = 0.36;

/** A warm pearl in a halo, on a square that faces the camera, over a glow on the floor. Energizers breathe. */
export function pelletMaterial(): NodeMaterial {
  // Which corner of the square; 1 for an energizer; and 1 for the square that lies on the floor.
  const corner = attribute('corner', 'vec4');
  const breath = clock.mul(5).sin().mul(0.14).add(1.14);
  const size = mix(0.39, breath, corner.z)
    .mul(mix(1, 0.85, closeness))
    .mul(attribute('uneaten', 'float'));
  const reach = corner.xy.mul(size);
  const place = attribute('position', 'vec3');
  const centre = toView(place);
  const upright = nearer(centre.add(vec3(reach, 0)), size.mul(0.6));
  const view = mix(upright, toView(place.add(vec3(reach.x, 0, reach.y.negate()).mul(0.95))), corner.w);
  const isUpright = varying(corner.w.oneMinus());
  const at = varying(corner.xy);
  const radius = at.length();
  const pearl = float(PEARL).sub(radius).div(fwidth(at.x)).add(0.5).saturate().mul(isUpright);
  const halo = radius.oneMinus().max(0);
  const fromShine = at.sub(vec2(-0.08, 0.12));
  const body = vec3(1.08, 1.05, 0.96).sub(vec3(0.35, 1.45, 2.3).mul(fromShine.dot(fromShine)));
  const light = mix(vec3(1, 0.55, 0.22).mul(halo.mul(halo).mul(isUpright.mul(0.6).add(0.35))), body, pearl);
  return luminous(view, light.mul(varying(haze(centre).add(0.15).saturate())), pearl);
}
