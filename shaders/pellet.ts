import { attribute, float, mix, varying, vec3 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { DOT_COLOUR } from '../src/render/palette.ts';
import { coverage, haze, luminous, paint, toView } from './material.ts';
import { clock, closeness } from './uniforms.ts';

const PEARL = 0.36;

/** A warm pearl in a halo, on a square that faces the camera. Energizers breathe. */
export function pelletMaterial(): NodeMaterial {
  // Which corner of the square, and 1 for an energizer.
  const corner = attribute('corner', 'vec3');
  const breath = clock.mul(5).sin().mul(0.14).add(1.12);
  const size = mix(closeness.mul(-0.06).add(0.39), breath, corner.z).mul(attribute('uneaten', 'float'));
  const centre = toView(attribute('position', 'vec3'));
  // Drawn nearer than it is, so that neither the floor nor a wall cuts into the halo.
  const nearer = size.mul(0.6).div(centre.length()).oneMinus();
  const view = centre.add(vec3(corner.xy.mul(size), 0)).mul(nearer);
  const at = varying(corner.xy);
  const radius = at.length();
  const pearl = coverage(float(PEARL).sub(radius));
  const halo = radius.oneMinus().max(0);
  const fromShine = at
    .sub(vec3(-0.08, 0.12, 0).xy)
    .length()
    .div(PEARL * 1.3);
  const body = mix(
    vec3(1.08, 1.05, 0.96),
    paint(DOT_COLOUR).mul(vec3(1, 0.86, 0.68)),
    fromShine.mul(fromShine),
  );
  const light = mix(vec3(1, 0.55, 0.22).mul(halo.mul(halo).mul(0.8)), body, pearl);
  return luminous(view, light.mul(varying(haze(centre).add(0.15).saturate())), pearl);
}
