import { attribute, float, fwidth, varying, vec2 } from 'three/tsl';
import { DoubleSide, type NodeMaterial } from 'three/webgpu';
import { luminous, nearer, toView } from './material.ts';

/** A line with round ends, as soft as a pool of light or as hard as ink. The `Pen` draws with it. */
export function strokeMaterial(tilesNearer = 0): NodeMaterial {
  // In radii: the place along and across the line, and half its length. Then its hardness.
  const shape = varying(attribute('shape', 'vec4'));
  const ink = varying(attribute('ink', 'vec4'));
  const offset = vec2(shape.x.abs().sub(shape.z).max(0), shape.y);
  // A thin mark is never so hard that its edge would be jagged.
  const hardness = float(0.3).div(fwidth(shape.y)).clamp(1, shape.w);
  const inside = offset.dot(offset).oneMinus().mul(hardness).saturate();
  const mark = ink.mul(inside.mul(inside));
  const material = luminous(
    nearer(toView(attribute('position', 'vec3')), float(tilesNearer)),
    mark.rgb,
    mark.a,
  );
  material.side = DoubleSide;
  return material;
}
