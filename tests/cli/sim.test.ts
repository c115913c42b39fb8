import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { playTrial, summarise } from '../../src/bots/trials.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { RULE_SET_NAMES } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { COMMAND, ghostlight, jsonFrom, scratchFolder, traceOf } from './run.ts';

test('--trace prints each tick in the public shape', () => {
  const trace = traceOf('--bot', 'none', '--max-ticks', '200', '--level', '3', '--set', 'blinky.speed=0');
  expect(trace.map(({ tick }) => tick)).toEqual(Array.from({ length: 200 }, (_, index) => index + 1));
  expect(trace[0]).toMatchObject({
    phase: 'ready',
    paused: false,
    level: 3,
    score: 0,
    lives: 3,
    dotsLeft: 244,
  });
  expect(trace[0].pacman).toEqual({ x: 14, y: 23.5, dir: 'left' });
  expect(trace[199].ghosts[0]).toEqual({ name: 'blinky', x: 14, y: 11.5, dir: 'left', mode: 'scatter' });
});

test('a trace ends quietly when its reader leaves', async () => {
  const child = spawn(process.execPath, [COMMAND, 'sim', '--trace', '--games', '100000']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('a maze file is played for as many levels as asked', () => {
  const file = join(scratchFolder(), 'three dots.txt');
  writeFileSync(file, '%%%%%%\n%...P%\n%%%%%%\n');
  const { games } = jsonFrom('sim', '--maze', file, '--bot', 'none', '--levels', '2');
  expect(games).toMatchObject([{ seed: 1, level: 2, phase: 'won' }]);
});

test('--games gives the numbers of the lab’s trials, on seeds counting up', () => {
  const setup = { ...defaultSetup('arcade'), boards: 1, tuning: { 'pinky.brain': 'shortest' } };
  const trials = [7, 8, 9, 10].map((seed) => playTrial(gameFor({ ...setup, seed }), 'casual'));
  const printed = jsonFrom('sim', '--games=4', '--seed=7', '--levels=1', '--set', 'pinky.brain=shortest');
  expect(trials).toMatchObject(printed.games);
  expect(summarise(trials)).toMatchObject(printed.summary);
  expect(printed.ticksPerSecond).toBeGreaterThan(0);
});

test.each(RULE_SET_NAMES)('a recorded game of %s replays to the same result', (rules) => {
  const file = join(scratchFolder(), 'game.json');
  const { games } = jsonFrom('sim', '--rules', rules, '--maze', 'generated', '--record', file);
  expect(jsonFrom('replay', file)).toEqual(games[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"seed":1', '"seed":2'));
  expect(ghostlight('replay', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('damaged') });
});

test.each([
  ['dance', /no command called "dance"/],
  ['sim --rules chess', /--rules must be one of arcade, proto/],
  ['sim --seed 1.5', /--seed must be a whole number/],
  ['sim --games 0', /--games must be a whole number from 1/],
  ['sim --set blinky.speed', /KEY=VALUE/],
  ['sim --set blinky.speed=fast', /blinky\.speed must be a number from 0 to 3/],
  ['sim --set sue.speed=1', /no tunable called "sue\.speed"/],
  ['sim --maze nowhere', /no file or maze called "nowhere"/],
  ['sim --extras fruit', /Arcade has no extra/],
  ['sim --games 2 --record x.json', /one game/],
  ['sim --record no/such/folder.json', /folder\.json: no such file/],
  ['sim --fast', /--fast/],
  ['replay', /Name one replay/],
  ['replay package.json', /package\.json: This is not a Ghostlight replay/],
  ['--port 70000', /--port must be a whole number from 0 to 65535/],
  ['--host=', /--host needs/],
])('"ghostlight %s" fails with one clear line', (line, message) => {
  const { status, stdout, stderr } = ghostlight(...line.split(' '));
  expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({
    status: 1,
    stdout: '',
    lines: 1,
  });
  expect(stderr).toMatch(message);
});
