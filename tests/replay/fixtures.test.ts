import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../src/replay/file.ts';

// Version 1 wrote these files, and every later release must play them to the same ends. Never record them again.
test.each([
  ['arcade', { tick: 5125, score: 6520, level: 5, phase: 'lost' }],
  ['proto', { tick: 3220, score: 1810, level: 1, phase: 'lost' }],
  ['powerups', { tick: 4040, score: 3280, level: 1, phase: 'won' }],
  ['versus', { tick: 3348, score: 4000, level: 1, phase: 'won' }],
])('the released %s replay ends as it did', (name, end) => {
  const { state } = readReplay(readFileSync(`tests/fixtures/replays/${name}.json`, 'utf8'));
  expect(state.rules.name).toBe(name);
  expect(state).toMatchObject(end);
});
