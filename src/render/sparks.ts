import { Vector3 } from 'three/webgpu';
import type { Spot } from '../maze/maze.ts';
import { GOLDEN_ANGLE, scattered } from './easing.ts';
import type { Pen } from './pen.ts';

const TAIL = 0.035;
const MOST_SPARKS = 56;

/** Where each spark of a burst flies to, for a reach of one tile. */
const GOALS = Array.from({ length: MOST_SPARKS }, (_, spark) =>
  new Vector3().setFromCylindricalCoords(
    0.35 + 0.65 * scattered(spark),
    spark * GOLDEN_ANGLE,
    0.1 + 0.5 * scattered(-spark),
  ),
);
const [centre, head, tail] = [new Vector3(), new Vector3(), new Vector3()];

const flight = (age: number): number => 1 - (1 - Math.max(age, 0)) ** 3;

/** A burst of sparks at an `age` from 0 to 1. It keeps no state, so it rewinds as well as it plays. */
export function drawSparks(
  pen: Pen,
  { x, y }: Spot,
  hex: string,
  count: number,
  reach: number,
  age: number,
): void {
  if (age <= 0 || age >= 1) return;
  const headReach = reach * flight(age);
  const tailReach = reach * flight(age - TAIL);
  const size = 1 - age * age;
  // Each burst starts at another spark, so that small ones differ.
  const first = Math.floor(Math.abs(x * 7 + y * 13));
  centre.set(x, 0.7 - age * age * 0.6, y);
  for (let spark = first; spark < first + count; spark++) {
    const goal = GOALS[spark % MOST_SPARKS];
    const glint = size * (0.85 + 0.35 * Math.sin(spark + age * 14));
    head.copy(centre).addScaledVector(goal, headReach);
    tail.copy(centre).addScaledVector(goal, tailReach);
    pen.glow(hex, 0.6 * size).line(tail, head, 0.06);
    pen.glow(hex, 0.4).line(head, head, 0.26 * glint);
    pen.glow('#ffffff', 1.1).line(head, head, 0.085 * glint);
  }
}
