import fc from 'fast-check';
import { DIRS } from '../../src/maze/direction.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { GHOST_NAMES, SEATS, TURNS } from '../../src/sim/names.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { RULE_SET_NAMES, RULE_SETS } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { TUNABLES } from '../../src/sim/tunables.ts';

const anyValue = (tunable) => {
  if (tunable.type === 'switch') return fc.boolean();
  if (tunable.type === 'choice') return fc.constantFrom(...tunable.options);
  const steps = Math.floor((tunable.max - tunable.min) / tunable.step);
  return fc.nat(steps).map((step) => Math.min(tunable.max, tunable.min + step * tunable.step));
};

export const anyChange = fc.oneof(
  ...TUNABLES.map((tunable) => fc.record({ [tunable.key]: anyValue(tunable) })),
);
const seat = fc.oneof(fc.constant('pacman'), fc.constantFrom(...SEATS));

export const anyCommand = fc.oneof(
  { weight: 12, arbitrary: fc.record({ type: fc.constant('steer'), seat, dir: fc.constantFrom(...DIRS) }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('turn'), seat, turn: fc.constantFrom(...TURNS) }) },
  { weight: 5, arbitrary: fc.record({ type: fc.constant('tune'), changes: anyChange }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('level'), level: fc.integer({ min: 1, max: 30 }) }) },
);

export const anySetup = fc.constantFrom(...RULE_SET_NAMES).chain((rules) =>
  fc
    .record({
      seed: fc.nat(),
      extras: fc.subarray(RULE_SETS[rules].extras.map(({ key }) => key)),
      maze: fc.record({ name: fc.constantFrom('arcade', 'classroom', 'generated') }),
      steered: fc.subarray([...GHOST_NAMES]),
    })
    .map((chosen) => ({ ...defaultSetup(rules), ...chosen })),
);

/** Commands, each after a wait. */
export const anyScript = fc.array(fc.tuple(fc.nat(60), anyCommand), { minLength: 20, maxLength: 60 });

export function played(setup, script, afterEachChange = (_state) => {}) {
  const timeline = new Timeline(gameFor(setup));
  afterEachChange(timeline.state);
  for (const [wait, command] of script) {
    for (let left = wait; left > 0; left--) {
      timeline.advance();
      afterEachChange(timeline.state);
    }
    timeline.command(command);
    afterEachChange(timeline.state);
  }
  return timeline;
}

/** Everything in a state that changes as it plays. */
export const fingerprint = ({ rules: _rules, maze, dials: _dials, pellets, ...rest }) =>
  JSON.stringify([maze.name, pellets.join(), rest]);
