import { expect, test } from 'vitest';
import { EFFECTS, LOOPS, TUNES } from '../../src/audio/sounds.ts';
import { render, SAMPLE_RATE } from '../../src/audio/synth.ts';
import { READY_TICKS, TICKS_PER_SECOND } from '../../src/sim/units.ts';

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const decibels = (samples) => 10 * Math.log10(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);

test.each(Object.entries({ ...TUNES, ...EFFECTS, ...LOOPS }))(
  '%s is audible and does not clip',
  (_, notes) => {
    const samples = render(notes);
    expect(decibels(samples)).toBeGreaterThan(-30);
    expect(peakOf(samples)).toBeLessThan(1);
  },
);

test.each(Object.entries({ ...TUNES, ...EFFECTS }))('%s starts and ends without a click', (_, notes) => {
  const samples = render(notes);
  expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.01);
});

test.each(Object.entries(LOOPS))('%s joins its own start without a click', (_, notes) => {
  const samples = render(notes);
  const steps = samples.slice(1).map((sample, at) => sample - samples[at]);
  expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(1.1 * peakOf(steps));
});

test('a note sounds at its pitch', () => {
  const samples = render([{ at: 0, length: 1, hz: 440, wave: 'soft', level: 0.5 }]);
  const rises = samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0);
  expect(rises.length).toBe(440);
});

test('the opening tune ends about when play begins', () => {
  expect(render(TUNES.opening).length / SAMPLE_RATE).toBeCloseTo(READY_TICKS / TICKS_PER_SECOND, 0);
});
