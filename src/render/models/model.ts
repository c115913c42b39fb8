import { Euler, InstancedBufferGeometry, Vector3 } from 'three/webgpu';
import { rgb } from '../colour.ts';
import { clamp, TURN } from '../easing.ts';
import { MeshBuilder } from '../mesh.ts';

type Triple = [number, number, number];

/** A surface: the point at an angle round it and a share of the way from its bottom to its top. */
export interface Shape {
  at: (angle: number, share: number) => Triple;
  around: number;
  along: number;
}

/** A shape in a model. Models are about one unit in radius, stand on -y and face +z. */
export interface Part {
  shape: Shape;
  colour: string;
  place?: Triple;
  tilt?: Triple;
  /** Of the ghosts, only the one with this index wears it. */
  wearer?: number;
}

/** Turns a profile, given as a radius and a height, round the y axis. */
export const lathe = (profile: (share: number) => [number, number], around = 16, along = 10): Shape => ({
  around,
  along,
  at(angle, share) {
    const [radius, height] = profile(share);
    return [Math.sin(angle) * radius, height, Math.cos(angle) * radius];
  },
});

export const ball = (radius: number, height = radius, around = 12): Shape =>
  lathe(
    (share) => [Math.sin(share * Math.PI) * radius, -Math.cos(share * Math.PI) * height],
    around,
    Math.ceil(around * (0.2 + (0.3 * height) / Math.max(radius, height))),
  );

/** A tube along a path in the xy plane. */
export const tube = (
  path: (share: number) => [number, number],
  radius: (share: number) => number,
  along = 6,
): Shape => ({
  around: 12,
  along,
  at(angle, share) {
    const [x, y] = path(share);
    const [nextX, nextY] = path(share + 1e-3);
    const out = (Math.sin(angle) * radius(share)) / Math.hypot(nextX - x, nextY - y);
    return [x + (nextY - y) * out, y - (nextX - x) * out, Math.cos(angle) * radius(share)];
  },
});

/** A cushion that faces +z, with an outline that runs anticlockwise. */
export const cushion = (
  outline: (angle: number) => [number, number],
  thickness: number,
  around = 12,
): Shape => ({
  around,
  along: 6,
  at(angle, share) {
    const [x, y] = outline(angle);
    const fullness = Math.sin(share * Math.PI);
    return [x * fullness, y * fullness, -Math.cos(share * Math.PI) * thickness];
  },
});

/** An outline through these corners. */
export const polygon =
  (corners: [number, number][]) =>
  (angle: number): [number, number] => {
    const place = (angle / TURN + 1) * corners.length;
    const [from, to] = [0, 1].map((step) => corners[(Math.floor(place) + step) % corners.length]);
    return [from[0] + (to[0] - from[0]) * (place % 1), from[1] + (to[1] - from[1]) * (place % 1)];
  };

const NUDGE = 1e-3;

function normalAt({ at }: Shape, angle: number, share: number): Vector3 {
  const inside = clamp(share, 2 * NUDGE, 1 - 2 * NUDGE);
  const slope = (round: number, up: number): Vector3 =>
    new Vector3(...at(angle + round, inside + up)).sub(new Vector3(...at(angle - round, inside - up)));
  return slope(NUDGE, 0).cross(slope(0, NUDGE)).normalize();
}

/** A model that always faces the eye can do without whatever faces further away than `leastFacing`, from -1 to 1. */
export function modelOf(parts: Part[], leastFacing = -1): InstancedBufferGeometry {
  const mesh = new MeshBuilder({ position: 3, normal: 3, paint: 4 });
  const isSeen: boolean[] = [];
  for (const { shape, colour, place = [0, 0, 0], tilt = [0, 0, 0], wearer = -1 } of parts) {
    const { at, around, along } = shape;
    const turn = new Euler(...tilt);
    for (let ring = 0; ring <= along; ring++)
      for (let step = 0; step <= around; step++) {
        const [angle, share] = [(step / around) * TURN, ring / along];
        const point = new Vector3(...at(angle, share)).applyEuler(turn).add(new Vector3(...place));
        const normal = normalAt(shape, angle, share).applyEuler(turn);
        const corner = mesh.vertex(...point, ...normal, ...rgb(colour), wearer);
        const quad = [corner - around - 2, corner - around - 1, corner, corner - 1] as const;
        isSeen[corner] = normal.z >= leastFacing;
        if (ring > 0 && step > 0 && quad.some((vertex) => isSeen[vertex])) mesh.quad(...quad);
      }
  }
  return mesh.build(new InstancedBufferGeometry());
}
