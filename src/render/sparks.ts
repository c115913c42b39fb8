import type { Spot } from '../maze/maze.ts';
import { GOLDEN_ANGLE, scattered } from './easing.ts';
import type { Pen } from './pen.ts';

const TAIL = 0.035;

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
  const [head, tail] = [flight(age), flight(age - TAIL)];
  const size = 1 - age * age;
  const fall = age * age * 0.6;
  for (let spark = 0; spark < count; spark++) {
    const angle = spark * GOLDEN_ANGLE + x;
    const speed = reach * (0.35 + 0.65 * scattered(spark));
    const dx = Math.cos(angle) * speed;
    const dy = Math.sin(angle) * speed;
    const rise = reach * (0.1 + 0.5 * scattered(-spark));
    const glint = size * (0.85 + 0.35 * Math.sin(spark + age * 14));
    const [atX, atY, height] = [x + dx * head, y + dy * head, 0.7 + rise * head - fall];
    pen
      .glow(hex, 0.6 * size)
      .line(x + dx * tail, y + dy * tail, 0.7 + rise * tail - fall, atX, atY, height, 0.06);
    pen.glow(hex, 0.4).dot(atX, atY, height, 0.26 * glint);
    pen.glow('#ffffff', 1.1).dot(atX, atY, height, 0.085 * glint);
  }
}
