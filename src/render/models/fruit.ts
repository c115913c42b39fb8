import type { Fruit } from '../../sim/names.ts';
import { TURN } from '../easing.ts';
import { ball, cushion, lathe, type Part, polygon, type Shape, tube } from './model.ts';

const GREEN = '#43d94e';
const BROWN = '#c98a45';

const leaf = (x: number, y: number, angle: number, length = 0.36): Part => ({
  colour: GREEN,
  place: [x - Math.sin(angle) * length, y + Math.cos(angle) * length, 0.2],
  tilt: [0, 0, angle],
  shape: cushion(
    (round) => [Math.cos(round) ** 3 * 0.05 + Math.cos(round) * 0.13, Math.sin(round) * length],
    0.07,
  ),
});

const rod = (
  colour: string,
  x: number,
  y: number,
  toX: number,
  toY: number,
  radius: number,
  bend = 0,
): Part => ({
  colour,
  shape: tube(
    (share) => [x + (toX - x) * share + bend * Math.sin(share * Math.PI), y + (toY - y) * share],
    (share) => radius * Math.min(1, Math.sqrt(Math.abs(Math.sin(share * Math.PI)) * 3)),
    8,
  ),
});

/** A round fruit, dimpled at the stalk, and wider at the top by `taper`. */
const plump = (size: number, dimple: number, taper: number): Shape =>
  lathe(
    (share) => {
      const [sin, cos] = [Math.sin(share * Math.PI), Math.cos(share * Math.PI)];
      return [size * sin * (1 - taper * cos), size * (-cos * 0.95 - dimple * Math.max(-cos, 0) ** 10)];
    },
    18,
    14,
  );

const BERRY = plump(0.8, 0.12, 0.36);

const seeds = Array.from({ length: 15 }, (_, index): Part => {
  const row = Math.floor(index / 5);
  const place = BERRY.at(((index % 5) - 2 + (row % 2) / 2) * 0.62, 0.3 + row * 0.15);
  return { colour: '#fff3b0', place, shape: ball(0.05, 0.075, 6) };
});

const grapes = [3, 4, 3, 2, 1].flatMap((count, row) =>
  Array.from({ length: count }, (_, index): Part => {
    const x = (index - (count - 1) / 2) * 0.4;
    return {
      colour: '#a95cff',
      place: [x, 0.46 - row * 0.31, 0.2 - Math.abs(x) * 0.4 + (row % 2) * 0.06],
      shape: ball(0.25),
    };
  }),
);

const wing = (side: number): Part => ({
  colour: '#3f7dff',
  place: [side * 0.62, 0.08, -0.05],
  tilt: [0, 0, -side * 0.3],
  shape: cushion(
    polygon([
      [0.26, -0.1],
      [0, 0.85],
      [-0.26, -0.1],
      [0, -0.5],
    ]),
    0.14,
  ),
});

export const FRUIT_MODELS: Record<Fruit, Part[]> = {
  cherries: [
    rod(BROWN, -0.48, 0, 0.42, 0.98, 0.06, -0.16),
    rod(BROWN, 0.46, -0.1, 0.4, 0.98, 0.06, -0.12),
    leaf(0.4, 0.9, -1.9, 0.3),
    { colour: '#f01834', place: [-0.48, -0.32, -0.08], shape: ball(0.48, 0.45, 18) },
    { colour: '#ff2440', place: [0.42, -0.48, 0.12], shape: ball(0.48, 0.45, 18) },
  ],
  strawberry: [
    { colour: '#ff2848', shape: BERRY },
    ...seeds,
    rod(GREEN, 0, 0.6, 0.08, 1.1, 0.07),
    ...[-1.9, -1.1, 1.1, 1.9].map((angle) => leaf(0, 0.76, angle, 0.32)),
    { ...leaf(0, 0, 0, 0.28), place: [0, 0.68, 0.5], tilt: [-1.1, 0, 0] },
  ],
  peach: [
    { colour: '#ffa244', place: [-0.14, -0.1, 0], tilt: [0, 0, 0.12], shape: plump(0.76, 0.1, 0.1) },
    { colour: '#ff8a58', place: [0.14, -0.1, 0], tilt: [0, 0, -0.12], shape: plump(0.76, 0.1, 0.1) },
    leaf(0, 0.62, -1, 0.38),
    leaf(0, 0.62, 1.2, 0.28),
  ],
  apple: [
    { colour: '#f5202c', place: [0, -0.12, 0], shape: plump(0.86, 0.2, 0.12) },
    rod(BROWN, 0, 0.4, -0.14, 1.05, 0.07, 0.06),
    leaf(0, 0.74, -1.15),
  ],
  grapes: [rod(BROWN, 0, 0.5, -0.12, 1.08, 0.07), ...grapes, leaf(0, 0.76, -1.3)],
  flagship: [
    wing(-1),
    wing(1),
    {
      colour: '#ffd92e',
      shape: cushion(
        polygon([
          [0.72, 0.15],
          [0, 0.4],
          [-0.72, 0.15],
          [-0.13, -0.35],
          [0, -1.05],
          [0.13, -0.35],
        ]),
        0.22,
        18,
      ),
    },
    {
      colour: '#ff3040',
      place: [0, 0.42, 0.12],
      shape: cushion(
        polygon([
          [0.45, -0.18],
          [0, 0.5],
          [-0.45, -0.18],
          [0, -0.3],
        ]),
        0.22,
      ),
    },
  ],
  bell: [
    { colour: '#d6f1ff', place: [0.1, -0.76, 0.15], shape: ball(0.22) },
    {
      colour: '#ffd02a',
      shape: lathe(
        (share) => [0.56 * Math.sqrt(1 - share ** 5) + 0.3 * (1 - share) ** 3, 1.35 * share - 0.55],
        18,
        16,
      ),
    },
    { colour: '#ffb61e', place: [0, -0.55, 0], shape: ball(0.92, 0.13, 18) },
    { colour: '#ffb61e', place: [0, 0.88, 0], shape: ball(0.16) },
  ],
  key: [
    rod('#e6ecf7', 0, -1.05, 0, 0.25, 0.13),
    rod('#e6ecf7', 0, -0.8, 0.5, -0.8, 0.11),
    rod('#e6ecf7', 0, -0.45, 0.4, -0.45, 0.11),
    {
      colour: '#4fd4ff',
      shape: tube(
        (share) => [Math.cos(share * TURN) * 0.42, 0.56 + Math.sin(share * TURN) * 0.34],
        () => 0.16,
        18,
      ),
    },
  ],
};
