import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { Session } from '../../src/protocol/session.ts';
import { decodeSnapshot, encodeSnapshot } from '../../src/protocol/snapshot.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { anyScript, anySetup, played } from '../replay/games.ts';

test('a snapshot crosses whole, in at most 256 bytes', () => {
  fc.assert(
    fc.property(anySetup, anyScript, (setup, script) => {
      const timeline = played(setup, script);
      const session = new Session(timeline);
      for (let tick = 0; tick <= timeline.lastTick; tick += 97) {
        session.seek(tick);
        const snapshot = session.snapshot();
        const buffer = encodeSnapshot(snapshot);
        expect(decodeSnapshot(buffer)).toEqual({ ...snapshot, speed: expect.closeTo(snapshot.speed) });
        expect(buffer.byteLength).toBeLessThanOrEqual(256);
      }
    }),
    { seed: 7, numRuns: 30 },
  );
});

test('the largest maze and a score past 32 bits fit', () => {
  const timeline = played(
    { ...defaultSetup('arcade'), maze: { text: writeMaze(generateMaze(1, 256, 256)) } },
    [],
  );
  timeline.state.score = 2 ** 40;
  const snapshot = new Session(timeline).snapshot();
  expect(decodeSnapshot(encodeSnapshot(snapshot))).toEqual(snapshot);
});
