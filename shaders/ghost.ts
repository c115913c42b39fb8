import { atan, attribute, float, fwidth, mix, varying, vec3 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { actorMaterial, COARSE, FINE, type Figure, figure, gloss } from './figure.ts';
import { face } from './ghost-face.ts';
import { coverage, type Float } from './material.ts';
import { clock } from './uniforms.ts';

const SCALLOPS = 8;

/**
 * The model holds every ghost's headgear; each copy keeps its own and shrinks the rest to a point.
 * `tint` is its colour and its index. `state` is how eaten, how harmless and how white it is.
 */
export function ghostFigure(): Figure & { hem: Float } {
  const position = attribute('position', 'vec3');
  const wearer = attribute('paint', 'vec4').w;
  const id = attribute('tint', 'vec4').w;
  const isWorn = wearer.lessThan(0).or(wearer.equal(id)).select(float(1), float(0));
  const time = clock.add(id.mul(1.7));
  const droop = position.y.min(0).negate();
  const shiver = time.mul(19).add(position.y.mul(5)).sin().mul(attribute('mood', 'vec4').w).mul(0.045);
  const sway = time.mul(6).add(position.y.mul(3)).sin().mul(droop.mul(0.05));
  const body = figure(
    varying(mix(FINE, COARSE, wearer.step(0))),
    position.add(vec3(shiver.add(sway), 0, 0)).mul(isWorn),
  );

  const at = varying(position);
  const ripple = atan(at.x, at.z)
    .mul(SCALLOPS / 2)
    .add(varying(time).mul(5))
    .sin();
  const hem = at.y.add(0.72).add(ripple.mul(ripple).add(0.02).sqrt().mul(0.3));
  return { ...body, hem };
}

export function ghostMaterial(): NodeMaterial {
  const ghost = ghostFigure();
  const at = varying(attribute('position', 'vec3'));
  const gear = varying(attribute('paint', 'vec4'));
  const tint = varying(attribute('tint', 'vec4').rgb);
  const mood = varying(attribute('mood', 'vec4'));
  const state = varying(attribute('state', 'vec4'));
  const [eaten, harmless, white] = [state.x, state.y, state.z];

  const isGear = gear.w.step(-0.5);
  const colour = mix(tint, gear.rgb, isGear.mul(mood.w.mul(-0.65).add(0.92)));
  const rim = tint.mul(0.75).add(mix(vec3(0.24, 0.27, 0.34), vec3(0.55, 0.9, 0.6), mood.w));
  const hemGlow = ghost.hem.smoothstep(0, 0.3).oneMinus();
  const skin = gloss(ghost, colour, rim).add(rim.mul(hemGlow.mul(hemGlow).mul(0.4)));
  const painted = face(
    at.xy,
    fwidth(at.y).max(1e-4).reciprocal(),
    skin,
    mood,
    mix(vec3(1, 0.9, 0.78), vec3(0.95, 0.1, 0.2), white),
  );
  const isFace = at.z.step(0).mul(isGear.oneMinus());

  const scanLines = varying(attribute('position', 'vec3').y.mul(2.7).sub(clock.mul(1.3).fract()))
    .fract()
    .sub(0.5)
    .abs()
    .mul(0.8)
    .add(0.18);
  const substance = mix(1, scanLines, harmless).mul(eaten.oneMinus());
  const alpha = substance.max(painted.eyes.mul(isFace)).mul(coverage(ghost.hem)).mul(ghost.outline);
  const look = mix(skin, painted.colour, isFace).add(harmless.mul(vec3(0.1, 0.25, 0.45)));
  return actorMaterial(ghost, look, alpha);
}
