import { attribute, float, vec3 } from 'three/tsl';
import type { NodeMaterial, ReflectorNode } from 'three/webgpu';
import { luminous, toView } from './material.ts';

/** A polish over the floor, which adds a soft mirror image of all that stands on it. */
export function reflectionMaterial(mirror: ReflectorNode): NodeMaterial {
  const view = toView(attribute('position', 'vec3').add(vec3(0, 0.005, 0)));
  return luminous(view, mirror.level(float(1)).rgb.mul(0.3), float(0));
}
