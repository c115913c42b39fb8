import { attribute, fwidth, mix, varying, vec3 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { haze, luminous, toView } from './material.ts';
import { closeness, hue } from './uniforms.ts';

/** How far the neon's halo spreads on each side of the tube, in tiles. */
export const HALO = 0.2;

/** A ribbon along the top of a wall. Its bright core hides the wall's jagged edge. */
export function neonMaterial(): NodeMaterial {
  const view = toView(attribute('position', 'vec3').add(vec3(0, 0.012, 0)));
  // From -1 to 1 across the ribbon, and how bright it is.
  const tube = attribute('tube', 'vec2');
  const across = varying(tube.x);
  const strength = tube.y.mul(haze(view).saturate());
  const fromCore = across.abs();
  const core = varying(mix(0.17, 0.11, closeness))
    .sub(fromCore)
    .div(fwidth(across))
    .add(0.6)
    .saturate();
  const halo = fromCore.oneMinus();
  const white = core.mul(varying(strength));
  return luminous(
    view,
    varying(hue.mul(strength))
      .mul(mix(halo.mul(halo).mul(0.75), 1.15, core))
      .add(white.mul(0.24)),
    white,
  );
}
