import { attribute, varying, vec3 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { NIGHT_COLOUR } from '../src/render/palette.ts';
import { paint, solid, toView } from './material.ts';
import { hue } from './uniforms.ts';

/** The glow that the board sits in, which fades to the colour that the canvas is cleared to. */
export function backdropMaterial(): NodeMaterial {
  const nearness = varying(attribute('nearness', 'float'));
  const glow = hue.mul(0.17).add(vec3(0.04, 0.01, 0.05));
  const view = toView(attribute('position', 'vec3'));
  const material = solid(view, varying(glow).mul(nearness.mul(nearness)).add(paint(NIGHT_COLOUR)));
  // The stars shine through it.
  material.depthWrite = false;
  return material;
}
