import { attribute, float, mix, varying, vec3, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { PACMAN_COLOUR } from '../src/render/palette.ts';
import { actorMaterial, FINE, figure, gloss, rotate } from './figure.ts';
import { coverage, type Float, paint, type Vec3 } from './material.ts';

/** The jaws meet a little behind his middle, which makes the mouth deep enough to see from behind. */
const HINGE = vec3(0, 0, 0.16);

/**
 * He is a whole sphere that faces -z. Where the mouth is, the eye's ray is followed on to the inside of a jaw,
 * or out the other side. So the wedge is exact and smooth at any size, and can open all the way round.
 */
export function pacmanMaterial(): NodeMaterial {
  const body = figure(float(FINE));
  const turn = attribute('turn', 'vec4');
  const gape = attribute('mood', 'vec4').x;
  const [sin, cos] = [varying(gape.sin()), varying(gape.cos())];
  const skin = varying(attribute('position', 'vec3')).normalize();
  const ray = varying(rotate(vec3(0, 0, -1), vec4(turn.xyz.negate(), turn.w)));
  const fromHinge = skin.sub(HINGE);

  const jaw = (side: number): { seen: Float; depth: Float } => {
    const inwards: Vec3 = vec3(cos.mul(side), 0, sin);
    const way = fromHinge.dot(inwards).negate().div(ray.dot(inwards).max(1e-3));
    const hit = skin.add(ray.mul(way));
    const reach = hit.sub(HINGE).dot(vec3(sin.mul(side), 0, cos.negate()));
    const depth = hit.length().min(2).oneMinus();
    return { seen: coverage(depth).mul(reach.step(-0.04)).mul(way.step(-0.1)), depth };
  };
  const [left, right] = [jaw(-1), jaw(1)];
  const depth = left.depth.mul(left.seen).max(right.depth.mul(right.seen));
  const throat = mix(vec3(0.62, 0.2, 0.02), vec3(0.13, 0.005, 0.02), depth.mul(4).saturate());

  const pastLip = fromHinge.x.abs().mul(cos).add(fromHinge.z.mul(sin));
  const isSkin = coverage(pastLip);
  const lip = pastLip.smoothstep(0, 0.09).oneMinus().mul(fromHinge.z.step(0).oneMinus()).mul(0.16);
  const yellow = gloss(body, paint(PACMAN_COLOUR).mul(vec3(1.08, 1.06, 1)), vec3(0.6, 0.42, 0.08)).add(lip);
  return actorMaterial(
    body,
    mix(throat, yellow, isSkin),
    isSkin.max(left.seen).max(right.seen).mul(body.outline),
  );
}
