import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AutoTier } from '../../src/render/auto-tier.ts';

/** Plays for ten minutes on a device that draws each grade at the rate given, and lists the grades in turn. */
function gradesOn(rateOf, { isSoftware = false, pixelRatio = 1 } = {}) {
  const auto = new AutoTier(isSoftware, pixelRatio);
  const seen = [];
  for (let nowMs = 0; nowMs < 600_000; ) {
    const name = `${auto.grade.tier} ${auto.grade.pixelRatio}`;
    if (name !== seen.at(-1)) seen.push(name);
    const frameMs = 1000 / rateOf(auto.grade, nowMs);
    auto.measure(frameMs);
    nowMs += frameMs;
  }
  return seen;
}

test('a fast device stays high, and a software renderer never tries it', () => {
  expect(gradesOn(() => 60)).toEqual(['high 1']);
  expect(gradesOn(() => 60, { isSoftware: true })).toEqual(['light 1']);
});

test('only under 20 frames a second does it draw less than one pixel per CSS pixel', () => {
  expect(gradesOn(() => 21, { pixelRatio: 2 })).toEqual(['high 2', 'light 2', 'light 1.5', 'light 1']);
  const slow = ({ pixelRatio }) => 15 / pixelRatio ** 2;
  expect(gradesOn(slow, { isSoftware: true })).toEqual(['light 1', 'light 0.75']);
});

test('a stall now and then changes nothing', () => {
  expect(gradesOn((_grade, nowMs) => (nowMs % 3000 < 17 ? 2 : 60))).toEqual(['high 1']);
});

test('it steps up again after a busy spell', () => {
  expect(gradesOn((_grade, nowMs) => (nowMs < 4000 ? 30 : 60))).toEqual(['high 1', 'light 1', 'high 1']);
});

test('a device that is too slow for high and idle at light gives high one more try', () => {
  expect(gradesOn(({ tier }) => (tier === 'high' ? 35 : 60))).toEqual([
    'high 1',
    'light 1',
    'high 1',
    'light 1',
  ]);
});

test('whatever the frame rates do, no grade is given up more than twice for a lower one', () => {
  const spells = fc.array(fc.integer({ min: 5, max: 60 }), { minLength: 2, maxLength: 12 });
  const settles = fc.property(spells, (rates) => {
    const seen = gradesOn((_grade, nowMs) => rates[Math.floor(nowMs / 10_000) % rates.length]);
    // Three steps join the four grades, and each is taken down, up and down at most.
    expect(seen.length - 1).toBeLessThanOrEqual(9);
  });
  fc.assert(settles, { seed: 1, numRuns: 30 });
});
