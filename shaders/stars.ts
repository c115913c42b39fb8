import { attribute, cameraViewMatrix, float, mix, varying, vec3, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { atHorizon, luminous } from './material.ts';
import { clock, closeness, hue } from './uniforms.ts';

/** The night over the shoulder. A star's position is only a direction, so it is never any nearer. */
export function starMaterial(): NodeMaterial {
  // Which corner of its square, its size as an angle, and a number from 0 to 1 that is its own.
  const star = attribute('star', 'vec4');
  const towards = cameraViewMatrix.mul(vec4(attribute('position', 'vec3'), 0)).xyz;
  const view = towards.add(vec3(star.xy.mul(star.z), 0));
  const twinkle = clock.mul(star.w.add(0.6)).add(star.w.mul(90)).sin().mul(0.25).add(0.75);
  const colour = mix(hue.add(0.2), vec3(1, 0.9, 0.85), star.w.mul(star.w)).mul(twinkle.mul(closeness));
  const glow = varying(star.xy).length().oneMinus().max(0);
  const material = luminous(view, varying(colour).mul(glow.mul(glow)), float(0));
  material.vertexNode = atHorizon(view);
  return material;
}
