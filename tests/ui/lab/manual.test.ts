import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BRAINS } from '../../../src/sim/brains/index.ts';
import { GHOST_NAMES } from '../../../src/sim/names.ts';
import { TUNABLES } from '../../../src/sim/tunables.ts';
import { describeRange, findTunable } from '../../../src/sim/tuning.ts';
import { BUILT_IN_PRESETS } from '../../../src/ui/lab/built-in-presets.ts';

const code = (text) => `\`${text}\``;
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function rowOf(tunable) {
  const [owner, knob] = tunable.key.split('.');
  const perGhost = GHOST_NAMES.includes(owner);
  const initials = perGhost
    ? GHOST_NAMES.map((name) => findTunable(`${name}.${knob}`).initial)
    : [tunable.initial];
  return [
    code(perGhost ? `GHOST.${knob}` : tunable.key),
    tunable.label,
    describeRange(tunable),
    new Set(initials).size > 1 ? initials.join(', ') : initials[0],
    tunable.help + (tunable.fromNextRound ? ' It applies from the next life or level.' : ''),
  ];
}

const TABLES = {
  tunables: table(
    ['Key', 'Control', 'Values', 'Default', 'Effect'],
    TUNABLES.filter(({ key }) => !GHOST_NAMES.slice(1).includes(key.split('.')[0])).map(rowOf),
  ),
  presets: table(
    ['Preset', 'Ghosts'],
    BUILT_IN_PRESETS.map(({ name, help }) => [name, help]),
  ),
  brains: table(
    ['Brain', 'In the chase', 'Also reads'],
    Object.entries(BRAINS).map(([name, { help, knobs }]) => [code(name), help, knobs.map(code).join(', ')]),
  ),
};

test("the manual's tables are those of the code (`npx vitest run -u tests/ui/lab/manual` rewrites them)", async () => {
  let manual = readFileSync('docs/lab.md', 'utf8');
  for (const [name, rows] of Object.entries(TABLES)) {
    const [before, , after] = manual.split(new RegExp(`<!-- /?${name} -->`));
    manual = `${before}<!-- ${name} -->\n${rows}\n<!-- /${name} -->${after}`;
  }
  await expect(manual).toMatchFileSnapshot('../../../docs/lab.md');
});
