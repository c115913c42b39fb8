import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../src/maze/direction.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { anyScript, anySetup, fingerprint, played } from './games.ts';

const press = (dir) => ({ type: 'steer', seat: 'pacman', dir });
const SEEDED = { seed: 5, numRuns: 30 };

test('rewinding and playing forward again gives the same states, with tuning along the way', () => {
  fc.assert(
    fc.property(anySetup, anyScript, fc.array(fc.nat(), { minLength: 4 }), (setup, script, picks) => {
      const history = [];
      const timeline = played(setup, script, (state) => {
        history[state.tick] = fingerprint(state);
      });
      for (const pick of picks) {
        const tick = pick % history.length;
        timeline.seek(tick);
        expect(fingerprint(timeline.state)).toBe(history[tick]);
        expect(fingerprint(timeline.runTo(timeline.lastTick).state)).toBe(history.at(-1));
      }
    }),
    SEEDED,
  );
});

test('playing on from the past gives the game that would have been played', () => {
  fc.assert(
    fc.property(anySetup, anyScript, anyScript, (setup, past, future) => {
      const straight = played(setup, past);
      const fork = straight.lastTick;
      const forked = played(setup, [...past, [1, press(UP)], ...future]);
      fc.pre(forked.lastTick > fork);
      forked.seek(fork);
      for (const timeline of [straight, forked]) {
        timeline.command(press(RIGHT));
        timeline.runTo(fork + 600).seek(fork + 300);
      }
      expect(fingerprint(forked.state)).toBe(fingerprint(straight.state));
      expect([forked.moves, forked.marks, forked.lastTick]).toEqual([
        straight.moves,
        straight.marks,
        straight.lastTick,
      ]);
    }),
    SEEDED,
  );
});

test('energizers and deaths are marked once, however often they are watched', () => {
  const corridor = { ...defaultSetup('arcade'), maze: { text: '##########\n#G    oP.#\n##########' } };
  const timeline = played(corridor, [[0, press(LEFT)]]).runTo(100_000);
  timeline.seek(0);
  timeline.runTo(100_000);
  expect(timeline.marks.map(({ kind }) => kind)).toEqual(['energizer', 'death', 'death', 'death']);
  timeline.seek(timeline.marks[1].tick);
  expect([timeline.state.phase, timeline.state.phaseTicks]).toEqual(['dying', 0]);
});

test('seeking is exact on the largest maze, whose keyframes are further apart', () => {
  const huge = { ...defaultSetup('arcade'), maze: { text: writeMaze(generateMaze(1, 256, 256)) } };
  const script = Array.from({ length: 80 }, (_, count) => [30, press([UP, LEFT, DOWN, RIGHT][count % 4])]);
  const history = [];
  const timeline = played(huge, script, (state) => {
    if (state.tick % 70 === 0) history[state.tick] = fingerprint(state);
  });
  for (const tick of [2030, 70, 980, 490]) {
    timeline.seek(tick);
    expect(fingerprint(timeline.state)).toBe(history[tick]);
  }
});

test('a seek stays within the game', () => {
  const timeline = played(defaultSetup('arcade'), [[200, press(DOWN)]]);
  timeline.seek(-5);
  expect(timeline.state.tick).toBe(0);
  timeline.seek(1e9);
  expect(timeline.state.tick).toBe(200);
});
