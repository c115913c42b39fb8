import { attribute, float, varying } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { COARSE, figure, figureMaterial, gloss } from './figure.ts';

/** Fruit and power-ups, in the colours of their models. */
export function itemMaterial(): NodeMaterial {
  const item = figure(float(COARSE));
  const colour = varying(attribute('paint', 'vec4').rgb);
  return figureMaterial(item, gloss(item, colour, colour.mul(0.4).add(0.15)), item.outline);
}
