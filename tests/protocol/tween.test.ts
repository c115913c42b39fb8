import { expect, test } from 'vitest';
import { Tween } from '../../src/protocol/tween.ts';

const maze = { width: 28, height: 31 };
const STEP = 1 / 8;
const at = (tick, x, more = {}) => ({
  tick,
  phaseTicks: tick,
  speed: 1,
  paused: false,
  cut: 0,
  pacman: { x, y: 14.5 },
  ghosts: [],
  ...more,
});

/** Pac-Man's x in each frame of some seconds, with snapshots that arrive up to 3 ms late. */
function watch(snapshotAt, { fps = 60, speed = 1, seconds = 2 } = {}) {
  const tween = new Tween();
  const stride = Math.max(1, Math.floor(speed));
  const shown = [];
  for (let frame = 0, tick = 0; frame < fps * seconds; frame++) {
    const nowMs = (frame * 1000) / fps;
    for (; (tick * 1000) / 60 / speed + ((tick * 7) % 4) <= nowMs; tick += stride) {
      tween.add({ ...snapshotAt(tick), speed });
    }
    shown.push(tween.frame(nowMs, maze).pacman.x);
  }
  return shown;
}

test.each([
  [30, 1],
  [60, 1],
  [144, 1],
  [60, 0.1],
  [60, 8],
])('at %d frames a second and speed %d, he moves evenly and at the game’s rate', (fps, speed) => {
  const shown = watch((tick) => at(tick, (tick * STEP) % 28), { fps, speed, seconds: 8 }).slice(fps * 6);
  const due = (STEP * 60 * speed) / fps;
  const steps = shown.slice(1).map((x, index) => ((x - shown[index] + 28) % 28) / due);
  expect(steps.reduce((sum, step) => sum + step) / steps.length).toBeCloseTo(1, 1);
  expect(Math.min(...steps)).toBeGreaterThan(0.7);
  expect(Math.max(...steps)).toBeLessThan(1.3);
});

test('in a tunnel he never sweeps across the maze', () => {
  const shown = watch((tick) => at(tick, (24 + tick * STEP) % 28), { fps: 144, seconds: 1 });
  expect(shown.filter((x) => x > 4 && x < 24)).toEqual([]);
  expect(shown.at(-1)).toBeGreaterThan(3);
});

test.each([
  ['a leap', (tick) => at(tick, tick < 30 ? 5 : 12), [5, 12]],
  ['a cut', (tick) => at(tick, tick < 30 ? 5 : 5.25, { cut: Number(tick >= 30) }), [5, 5.25]],
])('%s is not smoothed over', (_what, snapshotAt, places) => {
  expect([...new Set(watch(snapshotAt, { fps: 144 }))]).toEqual(places);
});

test('a pause settles on the exact state, and a rewind shows at once', () => {
  const tween = new Tween();
  for (const snapshot of [at(10, 1), at(11, 1.125), at(11, 1.125, { paused: true })]) tween.add(snapshot);
  tween.frame(0, maze);
  expect(tween.frame(100, maze).pacman.x).toBe(1.125);
  tween.add(at(8, 0.75, { paused: true }));
  expect(tween.frame(101, maze).pacman.x).toBe(0.75);
});
