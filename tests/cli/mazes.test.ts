import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULE_SET_NAMES } from '../../src/sim/rule-sets.ts';
import { grid, SAMPLES } from '../maze/samples.ts';
import { ghostlight, jsonFrom, scratchFolder } from './run.ts';

function fileOf(text: string, name = 'level one.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

function expectRefusal(args: string[], message: RegExp) {
  const { status, stdout, stderr } = ghostlight(...args);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(message);
}

test.each(Object.entries(SAMPLES))(
  'a %s file is counted, and plays under every rule set',
  (_, { text, counts }) => {
    const path = fileOf(text);
    expect(jsonFrom('check', path)).toEqual(counts);
    for (const rules of RULE_SET_NAMES) {
      const { games } = jsonFrom('sim', '--maze', path, '--rules', rules, '--bot', 'casual', '--levels', '1');
      expect(games[0].phase).toMatch(/^(won|lost)$/);
    }
  },
);

test('check describes a maze in words, named after its file', () => {
  expect(ghostlight('check', fileOf(grid('%%%%%', '%P.G%', '%%%%%'))).stdout).toBe(
    'level one: 5 × 3, 1 dot, 0 energizers, 1 ghost\n',
  );
});

test('check refuses with one line that names the file and the cause', () => {
  const huge = fileOf('');
  truncateSync(huge, 2 ** 31);
  expectRefusal(['check', fileOf(grid('####', '#P?#'))], /level one\.txt: Line 2, column 3: "\?"/);
  expectRefusal(['check', huge], /at most 1 MB/);
  expectRefusal(['check', 'missing.lay'], /missing\.lay: no such file/);
  expectRefusal(['check', scratchFolder()], /directory/);
  expectRefusal(['check'], /Name one maze file/);
});

test('generate prints a maze of the size asked for, which follows from the seed', () => {
  const generate = (seed: string) =>
    ghostlight('generate', '--seed', seed, '--width', '33', '--height', '24').stdout;
  expect(jsonFrom('check', fileOf(generate('7')))).toMatchObject({
    width: 33,
    height: 24,
    energizers: 4,
    ghosts: 4,
  });
  expect(generate('7')).toBe(generate('7'));
  expect(generate('7').split('\n\n')[1]).not.toBe(generate('8').split('\n\n')[1]);
});

test('generate without a seed names the one that it chose', () => {
  const { stdout } = ghostlight('generate');
  const [, seed] = /^name: Generated (\d+)$/m.exec(stdout) ?? [];
  expect(ghostlight('generate', '--seed', seed).stdout).toBe(stdout);
});

test('generate refuses a size that it cannot make', () => {
  expectRefusal(['generate', '--width', '18'], /--width.*19 to 256/);
  expectRefusal(['generate', '--height', 'tall'], /--height.*21 to 256/);
});
