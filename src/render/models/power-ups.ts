import type { PowerUpKind } from '../../sim/names.ts';
import { TURN } from '../easing.ts';
import { POWER_UP_COLOURS } from '../palette.ts';
import { cushion, type Part, polygon } from './model.ts';

/** An outline with its first corner at the top, whose corners take these radii in turn. */
const radial = (corners: number, ...radii: number[]): ReturnType<typeof polygon> =>
  polygon(
    Array.from({ length: corners }, (_, corner) => {
      const [angle, radius] = [(corner / corners) * TURN, radii[corner % radii.length]];
      return [-Math.sin(angle) * radius, Math.cos(angle) * radius];
    }),
  );

const heart = (angle: number): [number, number] => [
  -0.92 * Math.sin(angle) ** 3 - 0.04 * Math.sin(angle),
  0.76 * Math.cos(angle) -
    0.29 * Math.cos(2 * angle) -
    0.12 * Math.cos(3 * angle) -
    0.05 * Math.cos(4 * angle) +
    0.1,
];

const star = (size: number, colour: string, x: number, y: number): Part => ({
  colour,
  place: [x, y, 0],
  shape: cushion(radial(10, size, size * 0.48), size * 0.36, 20),
});

export const POWER_UP_MODELS: Record<PowerUpKind, Part[]> = {
  health: [{ colour: POWER_UP_COLOURS.health, shape: cushion(heart, 0.42, 28) }],
  power: [
    star(0.62, '#fff7d0', 0, 0),
    ...[0, 1, 2].map((third) =>
      star(
        0.38,
        POWER_UP_COLOURS.power,
        Math.sin((third * TURN) / 3) * 0.92,
        Math.cos((third * TURN) / 3) * 0.92,
      ),
    ),
  ],
  shield: [
    { colour: POWER_UP_COLOURS.shield, shape: cushion(radial(6, 0.95), 0.2, 18) },
    { colour: '#0a8a52', place: [0, 0, 0.14], shape: cushion(radial(6, 0.66), 0.14, 18) },
    { colour: '#d5ffe9', place: [0, 0, 0.25], shape: cushion(radial(6, 0.32), 0.12, 18) },
  ],
};
