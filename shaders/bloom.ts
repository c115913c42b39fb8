import { bloom } from 'three/addons/tsl/display/BloomNode.js';
import { vec4 } from 'three/tsl';
import type { PassNode } from 'three/webgpu';
import type { Vec4 } from './material.ts';

/** Lets the brightest lights bleed into the dark round them, and hardly at all into each other. */
export function bloomed(scene: PassNode): { picture: Vec4; dispose(): void } {
  const sharp = scene.getTextureNode().rgb.saturate();
  const glow = bloom(vec4(sharp, 1), 0.3, 0.35, 0.4);
  const picture = vec4(sharp.add(glow.rgb.mul(sharp.oneMinus())), 1);
  return { picture, dispose: () => glow.dispose() };
}
