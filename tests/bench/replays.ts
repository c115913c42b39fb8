import { Session } from '../../src/protocol/session.ts';
import { encodeSnapshot } from '../../src/protocol/snapshot.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { RULE_SET_NAMES } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { seconds } from '../../src/sim/units.ts';
import { medianMs, millisecondsOf } from './timing.ts';

function play(setup, minutes, afterTick = (_session) => {}) {
  const session = new Session(new Timeline(gameFor({ ...setup, tuning: { 'pacman.invincible': true } })));
  session.setPilot('casual');
  for (let left = seconds(minutes * 60); left > 0; left--) {
    session.beat();
    afterTick(session);
  }
  return session;
}

function largestSnapshot() {
  let largest = 0;
  for (const rules of RULE_SET_NAMES) {
    play({ ...defaultSetup(rules), maze: { name: 'arcade' } }, 10, (session) => {
      largest = Math.max(largest, encodeSnapshot(session.snapshot()).byteLength);
    });
  }
  return {
    what: 'Largest snapshot on the arcade maze, any rule set',
    value: largest,
    unit: 'bytes',
    atMost: 256,
  };
}

function longGame(minutes) {
  const session = play(defaultSetup('arcade'), minutes);
  const { timeline } = session;
  const seeks = Array.from({ length: 1000 }, (_, count) =>
    millisecondsOf(() => {
      session.seek((count * 104_729) % timeline.lastTick);
      encodeSnapshot(session.snapshot());
    }),
  );
  const text = writeReplay(timeline);
  const game = `a ${minutes}-minute game`;
  return [
    { what: `Slowest of 1,000 seeks in ${game}`, value: Math.max(...seeks), unit: 'ms', atMost: 10 },
    { what: `Replay file of ${game}`, value: text.length / 1000, unit: 'kB' },
    { what: `Opening and verifying ${game}`, value: medianMs(() => readReplay(text)), unit: 'ms' },
  ];
}

export const replays = () => [largestSnapshot(), ...longGame(30), ...longGame(300)];
