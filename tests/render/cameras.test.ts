import fc from 'fast-check';
import { Vector3 } from 'three/webgpu';
import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../src/maze/direction.ts';
import { Rig } from '../../src/render/cameras/rig.ts';
import { frameOf, screenOf } from './frames.ts';

const SHOULDER = { camera: 'shoulder' };

function rigAt(options) {
  const frame = frameOf({ ...options, isCut: true });
  const rig = new Rig();
  rig.update(frame);
  return {
    rig,
    frame,
    onScreen: (x, y, height = 0) => rig.toScreen(new Vector3(x, height, y), frame.screen),
  };
}

/** The camera in each frame of a second, while Pac-Man is wherever `at` says after so many seconds. */
function film(
  at,
  { fps = 60, rig = rigAt({ look: SHOULDER, pacman: at(-1e-9) }).rig, look = SHOULDER } = {},
) {
  return Array.from({ length: fps }, (_, index) => {
    rig.update(frameOf({ look, pacman: at((index + 1) / fps), elapsed: 1 / fps }));
    const roll = new Vector3().setFromMatrixColumn(rig.camera.matrixWorld, 0).y;
    return { ...rig.pose, place: rig.camera.position.clone(), roll, closeness: rig.closeness };
  });
}

const stepsOf = (shots, step) => shots.slice(1).map((shot, index) => step(shots[index], shot));
const turning = (from, to) => (seconds) => ({ x: 6.5, y: 5.5, dir: seconds < 0 ? from : to });

describe('from above', () => {
  const side = fc.integer({ min: 5, max: 40 });
  const pixels = fc.integer({ min: 320, max: 2560 });
  const inset = fc.integer({ min: 0, max: 80 });
  const insets = fc.record({ top: inset, right: inset, bottom: inset, left: inset });

  test('any maze fits any window, clear of what covers it, and fills it one way or the other', () => {
    const fits = fc.property(side, side, pixels, pixels, insets, (width, height, across, down, covered) => {
      const { onScreen } = rigAt({ maze: { width, height }, screen: screenOf(across, down, covered) });
      const room = [across - covered.left - covered.right, down - covered.top - covered.bottom];
      const shares = (margin) =>
        [-margin, width + margin].flatMap((x) =>
          [-margin, height + margin].flatMap((y) => {
            const place = onScreen(x, y);
            return [(place.x - covered.left) / room[0], (place.y - covered.top) / room[1]];
          }),
        );
      expect(shares(0).every((share) => share > 0 && share < 1)).toBe(true);
      expect(shares(2).some((share) => share < 0 || share > 1)).toBe(true);
    });
    fc.assert(fits, { seed: 1, numRuns: 300 });
  });

  test('directions are the screen’s, and a pixel leads back to its place', () => {
    const { rig, frame, onScreen } = rigAt();
    const [here, right, up] = [onScreen(14, 20), onScreen(15, 20), onScreen(14, 19)];
    expect([right.x > here.x, up.y < here.y]).toEqual([true, true]);
    expect(rig.toMaze(right.x, right.y, 0, frame.screen)).toEqual({
      x: expect.closeTo(15),
      y: expect.closeTo(20),
    });
  });

  test.each([
    [1.5, 1.5],
    [254.5, 1.5],
    [128.5, 128.5],
    [1.5, 254.5],
    [254.5, 254.5],
  ])('on the largest maze, Pac-Man at (%d, %d) is in view and large enough to read', (x, y) => {
    for (const screen of [screenOf(1280, 720), screenOf(390, 844), screenOf(844, 390)]) {
      const { onScreen } = rigAt({ maze: { width: 256, height: 256 }, pacman: { x, y }, screen });
      const [left, right] = [onScreen(x - 0.75, y), onScreen(x + 0.75, y)];
      expect(Math.min(left.x, screen.width - right.x, left.y, screen.height - left.y)).toBeGreaterThan(0);
      expect(right.x - left.x).toBeGreaterThan(15);
    }
  });
});

describe('over the shoulder', () => {
  test.each([screenOf(1280, 720), screenOf(390, 844), screenOf(844, 390)])(
    'at $width by $height it shows nine tiles ahead, two behind and three to each side',
    (screen) => {
      const { onScreen } = rigAt({ look: SHOULDER, pacman: { x: 14, y: 20, dir: LEFT }, screen });
      expect(onScreen(5, 20).y).toBeGreaterThan(0);
      expect(onScreen(16, 20).y).toBeLessThan(screen.height);
      expect(onScreen(14, 23).x).toBeGreaterThan(0);
      expect(onScreen(14, 17).x).toBeLessThan(screen.width);
    },
  );

  test.each([
    ['a left turn', UP, LEFT, 90],
    ['a right turn', UP, RIGHT, 90],
    ['a turn from right to up', RIGHT, UP, 90],
    ['a reversal', UP, DOWN, 180],
  ])('%s is one level swing that starts gently and never swings back', (_what, from, to, degrees) => {
    const shots = film(turning(from, to));
    const swings = stepsOf(shots, (a, b) => ((b.yaw - a.yaw) * 180) / Math.PI);
    const sizes = swings.map(Math.abs);
    expect(new Set(swings.map(Math.sign)).size).toBe(1);
    expect(Math.max(...sizes)).toBeLessThan(degrees / 10);
    expect(sizes[0]).toBeLessThan(Math.max(...sizes));
    expect(Math.cos(shots.at(-1).yaw - (to * Math.PI) / 2)).toBeCloseTo(1, 4);
    for (const { roll, place } of shots) expect([Math.abs(roll) < 1e-9, place.y > 2]).toEqual([true, true]);
  });

  test('a swing takes as long at 30 frames a second as at 144', () => {
    const [slow, fast] = [30, 144].map((fps) => film(turning(UP, LEFT), { fps })[fps / 6 - 1].yaw);
    expect(Math.abs(slow - fast)).toBeLessThan(0.1);
  });

  test('it goes through a tunnel with Pac-Man, and never across the maze', () => {
    const shots = film((seconds) => ({ x: (24 + seconds * 8) % 28, y: 14.5, dir: RIGHT }));
    const steps = stepsOf(shots, (a, b) => b.place.x - a.place.x);
    expect(steps.filter((step) => step < 0 || step > 0.2)).toEqual([expect.closeTo(8 / 60 - 28, 1)]);
  });

  test('switching is a glide of under a second, or a cut with reduced motion', () => {
    const standing = turning(LEFT, LEFT);
    const glide = film(standing, { rig: rigAt().rig }).map(({ closeness }) => closeness);
    expect(Math.max(...stepsOf(glide, (a, b) => b - a))).toBeLessThan(0.1);
    expect([glide[0] < 0.1, glide.at(-1)]).toEqual([true, 1]);
    expect(
      film(standing, { rig: rigAt().rig, look: { ...SHOULDER, reducedMotion: true } })[0].closeness,
    ).toBe(1);
  });
});
