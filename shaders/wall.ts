import { attribute, cameraViewMatrix, mix, varying, vec3, vec4 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { haze, solid, toView, type Vec3 } from './material.ts';
import { closeness, hue, lamps } from './uniforms.ts';

const LAMP_REACH = 3;

function lamplight(place: Vec3, normal: Vec3): Vec3 {
  return lamps
    .map((lamp): Vec3 => {
      const toLamp = lamp.place.sub(place.xz);
      const nearness = toLamp
        .dot(toLamp)
        .div(LAMP_REACH ** 2)
        .oneMinus()
        .max(0);
      const facing = toLamp.dot(normal.xz).mul(1.2).add(normal.y.mul(0.22)).saturate();
      return lamp.colour.mul(nearness.mul(nearness).mul(facing));
    })
    .reduce((sum, light) => sum.add(light));
}

/** Dark glass, lit by the neon along its top and by passing actors. All the lighting is done per vertex. */
export function wallMaterial(): NodeMaterial {
  const place = attribute('position', 'vec3');
  const view = toView(place);
  // The outward normal, which is zero on top, and how strongly the neon lights this vertex.
  const side = attribute('side', 'vec3');
  const isTop = side.xy.length().oneMinus();
  const normal = vec3(side.x, isTop, side.y);
  // Highlights are worked out in view space, so that they slide over the walls as the camera moves.
  const mirrored = view.normalize().reflect(cameraViewMatrix.mul(vec4(normal, 0)).xyz);
  const slant = view.x.add(view.y.mul(-0.8)).div(view.z).mul(closeness.mul(-2.2).add(4.2)).sub(0.6);
  const sheen = slant.mul(slant).mul(-3).exp();
  const glint = mirrored.x.abs().pow(4);
  const top = hue
    .mul(hue.mul(0.3).add(0.7))
    .mul(0.17)
    .add(hue.add(0.25).mul(sheen.mul(0.13)));
  const fade = haze(view).saturate();
  const body = mix(hue.mul(0.15), top, isTop).add(lamplight(place, normal).mul(0.45));
  const neon = hue
    .mul(glint.mul(0.25).add(side.y.mul(0.1)).add(side.x.mul(-0.12)).add(0.8))
    .mul(isTop.oneMinus());
  const rise = varying(side.z);
  return solid(
    view,
    varying(neon.mul(fade))
      .mul(rise.mul(rise))
      .add(varying(body.mul(fade))),
  );
}
