import {
  cameraProjectionMatrix,
  cameraViewMatrix,
  dFdx,
  dFdy,
  float,
  mix,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import { CustomBlending, type Node, NodeMaterial, OneFactor, OneMinusSrcAlphaFactor } from 'three/webgpu';
import { rgb } from '../src/render/colour.ts';
import { closeness } from './uniforms.ts';

// Every material works in display colours from start to end. So the light tier needs no second pass
// and no pixel pays for a conversion.

// Whatever can be is worked out per vertex and handed on as a varying, uniforms included: software renderers
// read a uniform far more slowly than they interpolate.

export type Float = Node<'float'>;
export type Vec2 = Node<'vec2'>;
export type Vec3 = Node<'vec3'>;
export type Vec4 = Node<'vec4'>;

export const paint = (hex: string): Vec3 => vec3(rgb(hex));

export const toView = (place: Vec3): Vec3 => cameraViewMatrix.mul(vec4(place, 1)).xyz;

/** The same place on the screen, this many tiles nearer the eye, so that the floor and walls do not cut into it. */
export const nearer = (view: Vec3, tiles: Float): Vec3 => view.mul(tiles.div(view.length()).oneMinus());

/** How much of a pixel lies where `inside` is above zero: the light tier's edge smoothing. */
export const coverage = (inside: Float): Float =>
  inside
    .div(vec2(dFdx(inside), dFdy(inside)).length().max(1e-6))
    .add(0.5)
    .saturate();

/** Over the shoulder, far things sink into the dark. */
export const haze = (view: Vec3): Float => mix(float(1), view.z.mul(0.03).add(1.27), closeness);

/** Where a direction shows on the screen, behind everything else. */
export function atHorizon(view: Vec3): Vec4 {
  const { xy, w } = cameraProjectionMatrix.mul(vec4(view, 0));
  return vec4(xy, w.mul(0.9999), w);
}

export function solid(view: Vec3, colour: Vec3 | Vec4): NodeMaterial {
  const material = new NodeMaterial();
  material.vertexNode = cameraProjectionMatrix.mul(vec4(view, 1));
  material.fragmentNode = colour;
  material.fog = false;
  return material;
}

/** Adds `light` to the picture, after hiding `cover` of what is behind. */
export function luminous(view: Vec3, light: Vec3, cover: Float): NodeMaterial {
  return Object.assign(solid(view, vec4(light, cover)), {
    transparent: true,
    depthWrite: false,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
}
