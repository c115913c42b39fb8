import { float, mix, vec2, vec3 } from 'three/tsl';
import { coverage, type Float, type Vec2, type Vec3, type Vec4 } from './material.ts';
import { clock } from './uniforms.ts';

const INK = vec3(0.03, 0.02, 0.12);

const oval = (at: Vec2, width: number, height: number): Float =>
  coverage(at.div(vec2(width, height)).length().oneMinus());

/**
 * Paints a face over `skin`, at a place on the front of a ghost one unit in radius.
 * `mood` holds where it looks (x, y), how much it scowls (z) and whether it is frightened (w).
 */
export function face(at: Vec2, skin: Vec3, mood: Vec4, frightInk: Vec3): { colour: Vec3; eyes: Float } {
  const [look, scowl, fright] = [mood.xy, mood.z, mood.w];
  const centred = at.sub(look.mul(0.1)).sub(vec2(0, 0.2));
  const eye = centred.sub(vec2(centred.x.sign().mul(0.37), 0));
  const brow = centred.y.sub(centred.x.abs().sub(0.37).mul(scowl.mul(0.55))).sub(mix(0.5, 0.17, scowl));
  const socket = oval(eye, 0.33, 0.41);
  const eyes = oval(eye, 0.29, 0.37).mul(coverage(brow.negate()));
  const pupil = eye.sub(look.mul(vec2(0.14, 0.17))).add(vec2(0, scowl.mul(0.04)));
  const iris = mix(vec3(0.05, 0.1, 0.62), vec3(1), oval(pupil.add(vec2(0.05, -0.06)), 0.045, 0.045));
  const white = vec3(0.95, 0.96, 1).sub(eye.y.min(0).mul(vec3(-0.4, -0.35, -0.1)));
  const browLine = coverage(float(0.055).sub(brow.sub(0.04).abs()))
    .mul(oval(eye, 0.38, 0.6))
    .mul(scowl);

  const curve = centred.x.mul(centred.x).mul(mix(1.7, -1.5, scowl));
  const mouthAt = vec2(centred.x, centred.y.add(mix(0.66, 0.56, scowl)).sub(curve));
  const dark = oval(mouthAt, 0.22, 0.05).mul(0.85).max(browLine);
  const shaded = skin.mul(socket.mul(coverage(brow.negate())).mul(-0.35).add(1));
  const bold = mix(mix(shaded, mix(white, iris, oval(pupil, 0.165, 0.19)), eyes), INK, dark);

  const quiver = centred.x.mul(15).add(clock.mul(9)).sin().mul(0.075);
  const wail = coverage(float(0.055).sub(centred.y.add(0.53).add(quiver).abs())).mul(
    coverage(float(0.6).sub(centred.x.abs())),
  );
  const stare = oval(eye, 0.2, 0.23).sub(oval(eye.sub(look.mul(0.06)), 0.07, 0.08));
  return { colour: mix(bold, mix(skin, frightInk, wail.max(stare)), fright), eyes };
}
