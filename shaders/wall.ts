import { attribute, cameraPosition, mix, varying, vec3 } from 'three/tsl';
import type { NodeMaterial } from 'three/webgpu';
import { haze, solid, toView, type Vec3 } from './material.ts';
import { hue, lamps, wallHeight } from './uniforms.ts';

const LAMP_REACH = 3;

/** A wall's vertex gives its height as a share of the wall's, which depends on the camera. */
export const wallPlace = (): Vec3 => attribute('position', 'vec3').mul(vec3(1, wallHeight, 1));

function lamplight(place: Vec3, normal: Vec3): Vec3 {
  return lamps
    .map((lamp): Vec3 => {
      const toLamp = lamp.place.sub(place.xz);
      const nearness = toLamp
        .dot(toLamp)
        .div(LAMP_REACH ** 2)
        .oneMinus()
        .max(0);
      const facing = toLamp.dot(normal.xz).mul(1.2).add(normal.y.mul(0.3)).saturate();
      return lamp.colour.mul(nearness.mul(nearness).mul(facing));
    })
    .reduce((sum, light) => sum.add(light));
}

/** Dark glass, lit by the neon along its top and by passing actors. All the lighting is done per vertex. */
export function wallMaterial(): NodeMaterial {
  const place = wallPlace();
  const view = toView(place);
  // The outward normal, which is zero on top, and how strongly the neon lights this vertex.
  const side = attribute('side', 'vec3');
  const isTop = side.xy.length().oneMinus();
  const normal = vec3(side.x, isTop, side.y);
  const mirrored = place.sub(cameraPosition).normalize().reflect(normal);
  const sheen = mirrored
    .dot(vec3(-0.3, 0.75, -0.59))
    .max(0)
    .pow(10);
  const glint = mirrored.xz
    .normalize()
    .dot(vec3(-0.8, 0, 0.6).xz)
    .abs()
    .pow(8);
  const top = mix(hue, vec3(0.55, 0.6, 0.9), 0.25).mul(sheen.mul(0.2).add(0.075));
  const fade = haze(view).saturate();
  const body = mix(hue.mul(0.045), top, isTop).add(lamplight(place, normal).mul(0.36));
  const neon = hue.mul(glint.mul(0.3).add(0.52)).mul(isTop.oneMinus());
  const rise = varying(side.z);
  return solid(
    view,
    varying(neon.mul(fade))
      .mul(rise.mul(rise))
      .add(varying(body.mul(fade))),
  );
}
