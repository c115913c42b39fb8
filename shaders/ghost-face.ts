import { float, mix, varying, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from './material.ts';
import { clock } from './uniforms.ts';

const INK = vec3(0.03, 0.02, 0.12);

/**
 * Paints a face over `skin`, at a place on the front of a ghost one unit in radius, where a unit is this many `pixels`.
 * `mood` holds where it looks (x, y), how much it scowls (z) and whether it is frightened (w).
 */
export function face(
  at: Vec2,
  pixels: Float,
  skin: Vec3,
  mood: Vec4,
  frightInk: Vec3,
): { colour: Vec3; eyes: Float } {
  const within = (depth: Float): Float => depth.mul(pixels).add(0.5).saturate();
  const stripe = (offset: Float): Float => within(float(0.055).sub(offset.abs()));
  const oval = (offset: Vec2, width: number, height: number): Float => {
    const scaled = offset.mul(vec2(1 / width, 1 / height));
    return within(
      scaled
        .dot(scaled)
        .oneMinus()
        .mul(Math.min(width, height) / 2),
    );
  };

  const [look, scowl, fright] = [mood.xy, mood.z, mood.w];
  const centred = at.sub(look.mul(0.1)).sub(vec2(0, 0.2));
  const eye = centred.sub(vec2(centred.x.sign().mul(0.37), 0));
  const brow = centred.y.sub(centred.x.abs().sub(0.37).mul(scowl.mul(0.55))).sub(mix(0.5, 0.17, scowl));
  const unlidded = within(brow.negate());
  const eyes = oval(eye, 0.29, 0.37).mul(unlidded);
  const pupil = eye.sub(look.mul(vec2(0.14, 0.17))).add(vec2(0, scowl.mul(0.04)));
  const iris = mix(vec3(0.05, 0.1, 0.62), vec3(1), oval(pupil.add(vec2(0.05, -0.06)), 0.045, 0.045));
  const white = vec3(0.95, 0.96, 1).add(eye.y.min(0).mul(vec3(0.4, 0.35, 0.1)));
  const browLine = stripe(brow.sub(0.04))
    .mul(oval(eye, 0.38, 0.6))
    .mul(scowl);

  const curve = centred.x.mul(centred.x).mul(mix(1.7, -1.5, scowl));
  const mouth = oval(vec2(centred.x, centred.y.add(mix(0.66, 0.56, scowl)).sub(curve)), 0.22, 0.05);
  const shaded = skin.mul(oval(eye, 0.33, 0.41).mul(unlidded).mul(-0.35).add(1));
  const bold = mix(
    mix(shaded, mix(white, iris, oval(pupil, 0.165, 0.19)), eyes),
    INK,
    mouth.mul(0.85).max(browLine),
  );

  const zigzag = centred.x
    .mul(2.4)
    .add(varying(clock.mul(1.4).fract()))
    .fract()
    .sub(0.5)
    .abs()
    .mul(0.34);
  const wail = stripe(centred.y.add(0.45).add(zigzag).mul(0.8)).mul(within(float(0.6).sub(centred.x.abs())));
  const stare = oval(eye, 0.21, 0.24).sub(oval(eye.sub(look.mul(0.06)), 0.07, 0.08));
  return { colour: mix(bold, mix(skin, frightInk, wail.max(stare)), fright), eyes };
}
