import { attribute, cameraViewMatrix, Fn, mix, varying, vec3, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { PORTAL_COLOUR } from '../src/render/palette.ts';
import { coverage, type Float, luminous, nearer, paint, toView, type Vec3, type Vec4 } from './material.ts';
import { PORTAL_OFFSET } from './portal.ts';
import { closeness, hue, mazeSize } from './uniforms.ts';

/** One copy of a model, where its `Crowd` has put it. */
export interface Figure {
  place: Vec3;
  view: Vec3;
  /** For each pixel: the normal in view space, how squarely it faces the eye, and how much of it the outline covers. */
  normal: Vec3;
  facing: Float;
  outline: Float;
}

export const rotate = (vector: Vec3, turn: Vec4): Vec3 =>
  vector.add(turn.xyz.cross(turn.xyz.cross(vector).add(vector.mul(turn.w))).mul(2));

export function figure(local: Vec3 = attribute('position', 'vec3')): Figure {
  const spot = attribute('spot', 'vec4');
  const turn = attribute('turn', 'vec4');
  const place = rotate(local, turn).mul(spot.w).add(spot.xyz);
  const view = nearer(toView(place), mix(0.8, 0.15, closeness));
  const blended = varying(cameraViewMatrix.mul(vec4(rotate(attribute('normal', 'vec3'), turn), 0)).xyz);
  const ray = varying(view).normalize();
  const normal = blended.normalize();
  const facing = normal.dot(ray).negate().max(0);
  // On a round shape, the part of the normal that lies across the ray grows evenly to 1 at the outline.
  const outline = coverage(blended.cross(ray).length().negate().add(0.975));
  return { place, view, normal, facing, outline };
}

/** Polished plastic under one lamp above the viewer's left shoulder, with a rim of light and the neon below. */
export function gloss({ normal, facing }: Figure, colour: Vec3, rimColour: Vec3): Vec3 {
  const lit = normal
    .dot(vec3(-0.35, 0.55, 0.76))
    .mul(0.5)
    .add(0.5);
  const shine = normal.dot(vec3(-0.36, 0.52, 0.775)).max(0);
  const rim = facing.oneMinus();
  return mix(colour.mul(colour.mul(0.75).add(0.25)).mul(0.5), colour.mul(1.04), lit.mul(lit))
    .add(shine.smoothstep(0.955, 0.992).mul(0.5))
    .add(rimColour.add(varying(hue).mul(normal.y.min(0).mul(-0.45))).mul(rim.mul(rim)));
}

/** A figure that hides what is behind it only where it is drawn. */
export function figureMaterial({ view }: Figure, colour: Vec3, alpha: Float): NodeMaterial {
  const cover = Fn(() => {
    const kept = alpha.toVar();
    kept.lessThan(0.02).discard();
    return kept;
  })();
  return Object.assign(luminous(view, colour.mul(alpha), cover), { depthWrite: true });
}

/** A figure that slides out of sight through a portal, glowing where it is cut. */
export function actorMaterial(actor: Figure, colour: Vec3, alpha: Float): NodeMaterial {
  const half = mazeSize.mul(0.5);
  const room = varying(half.add(PORTAL_OFFSET).sub(actor.place.xz.sub(half).abs()));
  const inside = room.x.min(room.y);
  const cut = inside.smoothstep(0, 0.3).oneMinus();
  return figureMaterial(
    actor,
    mix(colour, paint(PORTAL_COLOUR).add(0.25), cut),
    alpha.mul(inside.mul(10).saturate()),
  );
}
