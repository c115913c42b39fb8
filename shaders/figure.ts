import { attribute, cameraViewMatrix, Fn, mix, varying, vec3, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { PORTAL_COLOUR } from '../src/render/palette.ts';
import { coverage, type Float, luminous, nearer, paint, toView, type Vec3, type Vec4 } from './material.ts';
import { PORTAL_OFFSET } from './portal.ts';
import { closeness, hue, mazeSize } from './uniforms.ts';

/** One copy of a model, where its `Crowd` has put it. */
export interface Figure {
  /** From its middle to a vertex, in view space. */
  offset: Vec3;
  view: Vec3;
  /** For each pixel: the normal in view space, how squarely it faces the eye, and how much of it the outline covers. */
  normal: Vec3;
  facing: Float;
  outline: Float;
}

/** How much of a shape's width is kept. The rest is trimmed to hide its facets, so coarse shapes keep less. */
export const FINE = 0.975;
export const COARSE = 0.92;

export const rotate = (vector: Vec3, turn: Vec4): Vec3 =>
  vector.add(turn.xyz.cross(turn.xyz.cross(vector).add(vector.mul(turn.w))).mul(2));

/**
 * A figure is turned relative to the camera, and has no perspective of its own.
 * So wherever it is on the screen, it keeps its shape and shows its face.
 */
export function figure(kept: Float, local: Vec3 = attribute('position', 'vec3')): Figure {
  const spot = attribute('spot', 'vec4');
  const turn = attribute('turn', 'vec4');
  const offset = rotate(local, turn).mul(spot.w);
  const middle = toView(spot.xyz);
  const view = nearer(middle.add(vec3(offset.xy, 0)), offset.z.add(mix(0.8, 0.2, closeness)));
  const blended = varying(rotate(attribute('normal', 'vec3'), turn));
  const normal = blended.normalize();
  // On a round shape, the part of the normal that lies across the screen grows evenly to 1 at the outline.
  const outline = coverage(kept.sub(blended.xy.length()));
  return { offset, view, normal, facing: normal.z.max(0), outline };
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
  const place = attribute('spot', 'vec4').xz.add(vec4(actor.offset, 0).mul(cameraViewMatrix).xz);
  const room = varying(half.add(PORTAL_OFFSET).sub(place.sub(half).abs()));
  const inside = room.x.min(room.y);
  const cut = inside.smoothstep(0, 0.3).oneMinus();
  return figureMaterial(
    actor,
    mix(colour, paint(PORTAL_COLOUR).add(0.25), cut),
    alpha.mul(inside.mul(10).saturate()),
  );
}
