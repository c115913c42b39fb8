import { expect, test, vi } from 'vitest';
import { Studio } from '../../src/render/actors/studio.ts';
import { Rig } from '../../src/render/cameras/rig.ts';
import { Effects } from '../../src/render/effects.ts';
import { clearedFlash, FrightWarning } from '../../src/render/flashes.ts';
import { frameOf } from './frames.ts';

const FPS = 120;

/** How often something lights up in one second. `isLit` is given the ticks that the game has run. */
function flashesOf(isLit, speed) {
  const frames = Array.from({ length: FPS }, (_, frame) => isLit(Math.floor((frame * 60 * speed) / FPS)));
  return frames.filter((lit, index) => lit && !frames[index - 1]).length;
}

/** A long fright that is white for half of every 28 ticks. */
function fright(look) {
  const warning = new FrightWarning();
  return (ticks) => warning.follow({ flash: ticks % 28 >= 14, frightTicksLeft: 1000 - ticks }, look, 1 / FPS);
}

const cleared = (speed, look) => (phaseTicks) =>
  clearedFlash(frameOf({ snapshot: { phase: 'cleared', phaseTicks, speed }, look })) > 0.5;

test.each([1, 2, 3.5, 8])('at speed %d, ghosts and walls flash two or three times a second', (speed) => {
  expect([2, 3]).toContain(flashesOf(fright({}), speed));
  expect([2, 3]).toContain(flashesOf(cleared(speed, {}), speed));
});

test('with reduced motion the walls stay as they are, and ghosts are white until the next energizer', () => {
  const look = { reducedMotion: true };
  expect(flashesOf(cleared(1, look), 1)).toBe(0);
  const isWhite = fright(look);
  expect(flashesOf(isWhite, 1)).toBe(1);
  expect([isWhite(60), isWhite(0)]).toEqual([true, false]);
});

test('an energizer in every frame sends three rings a second across the floor', () => {
  const [effects, studio] = [new Effects(), new Studio(new Rig())];
  const arc = vi.spyOn(studio.floor, 'arc');
  for (let frame = 0; frame < 60; frame++) {
    effects.show({ kind: 'energizer', x: frame, y: 0, value: 50 });
    effects.update(frameOf(), studio);
  }
  expect(new Set(arc.mock.calls.map(([x]) => x)).size).toBe(3);
});
