import { atan, attribute, mix, varying, vec2, vec3 } from 'three/tsl';
import { DoubleSide, type NodeMaterial } from 'three/webgpu';
import { PORTAL_COLOUR } from '../src/render/palette.ts';
import { coverage, luminous, nearer, paint, toView } from './material.ts';
import { clock, closeness } from './uniforms.ts';

/** How far beyond the maze's edge a portal stands, in tiles. */
export const PORTAL_OFFSET = 0.25;
/** The radius of a portal's square, halo and all, in tiles. */
export const PORTAL_RADIUS = 1.25;
const RING = 0.72;

/** A ring round a whirl. From above it leans outwards, or it would be seen edge on. */
export function portalMaterial(): NodeMaterial {
  // In radii: the place along and up the portal, and half the length of its straight part.
  const shape = attribute('shape', 'vec3');
  const outwards = attribute('outwards', 'vec2');
  const lean = closeness.oneMinus().mul(0.75);
  const up = vec3(outwards.x.mul(lean.sin()), lean.cos(), outwards.y.mul(lean.sin()));
  const place = attribute('position', 'vec3').add(up.mul(shape.y.mul(PORTAL_RADIUS)));
  const view = nearer(toView(place), closeness.mul(-0.65).add(0.8));
  const at = varying(shape);
  const offset = vec2(at.x.abs().sub(at.z).max(0).mul(at.x.sign()), at.y);
  const radius = offset.length();
  const fromRing = radius.sub(RING).abs();
  const whirl = atan(offset.y, offset.x.add(1e-4))
    .mul(3)
    .add(radius.mul(11))
    .add(clock.mul(4))
    .sin()
    .mul(0.5)
    .add(0.5);
  const within = coverage(radius.negate().add(RING));
  const ring = coverage(fromRing.negate().add(0.035));
  const halo = fromRing
    .div(1 - RING)
    .oneMinus()
    .max(0);
  const glow = halo.mul(halo).mul(0.8).add(whirl.mul(whirl).mul(radius).mul(0.8).add(0.1).mul(within));
  const light = mix(paint(PORTAL_COLOUR).mul(glow), vec3(1, 0.9, 1.1), ring);
  const material = luminous(view, light, within.mul(0.45));
  material.side = DoubleSide;
  return material;
}
