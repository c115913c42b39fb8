import { ball, cushion, lathe, type Part, tube } from './model.ts';

const SKIRT = 0.3;

/** A dome on a skirt that flares a little. The material cuts the hem. */
export const GHOST_BODY: Part = {
  colour: '#ffffff',
  shape: lathe(
    (share) => {
      const drop = 1 - share / SKIRT;
      const angle = (((share - SKIRT) / (1 - SKIRT)) * Math.PI) / 2;
      return share < SKIRT ? [1 + 0.07 * drop ** 2, -1.08 * drop] : [Math.cos(angle), Math.sin(angle)];
    },
    24,
    10,
  ),
};

const horn = (side: number): Part => ({
  wearer: 0,
  colour: '#fff2d8',
  shape: tube(
    (share) => [side * (0.5 + 0.72 * share - 0.42 * share ** 2), 0.66 + 0.3 * share + 0.48 * share ** 2],
    (share) => 0.25 * (1 - share ** 1.6),
    4,
  ),
});

const bowLoop = (side: number): Part => ({
  wearer: 1,
  colour: '#ff2f8e',
  place: [0.25 + side * 0.36, 1.08 - side * 0.1, 0.15],
  tilt: [0, 0, (side * Math.PI) / 2 - 0.27 + Math.PI],
  shape: cushion((angle) => [Math.cos(angle) * (0.27 + 0.13 * Math.sin(angle)), Math.sin(angle) * 0.36], 0.2),
});

/** Horns for Blinky, a bow for Pinky, an antenna for Inky and a hat for Clyde: colour is never the only cue. */
export const HEADGEAR: Part[] = [
  horn(-1),
  horn(1),
  bowLoop(-1),
  bowLoop(1),
  { wearer: 1, colour: '#ffe3f1', place: [0.25, 1.08, 0.24], shape: ball(0.17, 0.17, 8) },
  {
    wearer: 2,
    colour: '#d8ffff',
    shape: tube(
      (share) => [0.16 * share ** 2, 0.92 + 0.5 * share],
      () => 0.075,
      1,
    ),
  },
  { wearer: 2, colour: '#ffffff', place: [0.18, 1.5, 0], shape: ball(0.25) },
  {
    wearer: 3,
    colour: '#ffe9c4',
    place: [-0.12, 0.86, 0],
    tilt: [-0.2, 0, 0.16],
    shape: ball(0.95, 0.17, 18),
  },
  { wearer: 3, colour: '#ffe9c4', place: [-0.15, 1.02, 0], tilt: [-0.2, 0, 0.16], shape: ball(0.52, 0.5) },
  { wearer: 3, colour: '#8a3cc8', place: [-0.14, 1.04, 0], tilt: [-0.2, 0, 0.16], shape: ball(0.58, 0.2) },
];
