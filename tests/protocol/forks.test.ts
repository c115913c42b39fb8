import { expect, test } from 'vitest';
import { DOWN, LEFT, UP } from '../../src/maze/direction.ts';
import { thoughtsOf } from '../../src/protocol/thoughts.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { READY_TICKS } from '../../src/sim/units.ts';
import { fingerprint } from '../replay/games.ts';

const start = (tuning = {}) => new Timeline(gameFor({ ...defaultSetup('arcade'), tuning }));
const blinkyIn = (timeline) => thoughtsOf(timeline.state, timeline)[0];

// Blinky may not turn up at (12, 11), so his first choice is at (9, 14), on his way to the top right corner.
const FIRST_FORK = {
  at: [9, 14],
  target: [25, -3],
  exits: [
    { dir: LEFT, distance: expect.closeTo(Math.hypot(25 - 8, 14 + 3)) },
    { dir: DOWN, distance: expect.closeTo(Math.hypot(25 - 9, 15 + 3)) },
  ],
  chosen: LEFT,
};

test('the next choice becomes the last one, with the distances that decided it', () => {
  const timeline = start().runTo(READY_TICKS + 1);
  expect(blinkyIn(timeline)).toMatchObject({ lastFork: undefined, nextFork: FIRST_FORK });
  while (timeline.state.ghosts[0].tile !== 14 * 28 + 8) timeline.advance();
  expect(blinkyIn(timeline)).toMatchObject({ lastFork: FIRST_FORK, nextFork: { at: [6, 14], chosen: UP } });
});

test('the past is retraced with the tuning of its time, and the game is left as it was', () => {
  const timeline = start().runTo(READY_TICKS + 5);
  timeline.command({ type: 'tune', changes: { 'blinky.corner': 'bottom-left' } });
  timeline.runTo(READY_TICKS + 75).command({ type: 'tune', changes: { 'blinky.corner': 'top-left' } });
  const before = fingerprint(timeline.state);
  expect(blinkyIn(timeline)).toMatchObject({
    lastFork: { at: [9, 14], target: [0, 31], chosen: DOWN },
    nextFork: { target: [2, -3] },
  });
  expect(fingerprint(timeline.state)).toBe(before);
});

test('a choice by chance has neither target nor distances', () => {
  expect(blinkyIn(start({ 'blinky.randomness': 1 })).nextFork).toEqual({
    at: [9, 14],
    target: null,
    exits: [{ dir: LEFT }, { dir: DOWN }],
    chosen: expect.toBeOneOf([LEFT, DOWN]),
  });
});
