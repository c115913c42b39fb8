import { attribute, varying } from 'three/tsl';
import { GreaterDepth, type NodeMaterial } from 'three/webgpu';
import { ghostFigure } from './ghost.ts';
import { coverage, luminous } from './material.ts';

/** The part of a ghost that a wall hides, drawn as a glowing outline. */
export function silhouetteMaterial(): NodeMaterial {
  const { view, facing, outline, hem } = ghostFigure();
  const present = varying(attribute('state', 'vec4').x.oneMinus());
  const edge = facing.min(hem.mul(5)).oneMinus().max(0);
  const alpha = edge.mul(0.5).add(0.3).mul(outline).mul(coverage(hem)).mul(present);
  const material = luminous(view, varying(attribute('tint', 'vec4').rgb).mul(alpha), alpha);
  material.depthFunc = GreaterDepth;
  return material;
}
