import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { playTrial } from '../../../src/bots/trials.ts';
import { parseSimOptions } from '../../../src/cli/sim-options.ts';
import { gameFor } from '../../../src/sim/prepare.ts';
import { defaultSetup } from '../../../src/sim/setup.ts';
import { commandFor, MAZE_FILE, planTrials } from '../../../src/ui/lab/experiment.ts';
import { heatOf } from '../../../src/ui/lab/heat.ts';
import { explainVerdict, judge, tellResult } from '../../../src/ui/lab/verdict.ts';

function onScreen(setup, { replay = false } = {}) {
  const { rules, mazeFor, level, tuning } = gameFor(setup);
  const board = { rules, maze: mazeFor(level) };
  return { setup: replay ? null : setup, board, tuning: { ...rules.tuning, ...tuning }, snapshot: { level } };
}

describe('the plan', () => {
  const tuning = { 'blinky.speed': 1.2, 'pinky.brain': 'shortest', 'game.speed': 4 };

  test('sets the tuning against the defaults on the same seeds, and leaves the game speed out', () => {
    const plan = planTrials(onScreen({ ...defaultSetup('arcade'), tuning }), 'casual', 3);
    expect(plan.seeds).toEqual([1, 2, 3]);
    expect(plan.setups[1].tuning).toEqual({});
    expect(commandFor(plan)).toBe(
      'ghostlight sim --games 3 --levels 1 --seed 1 --bot casual --rules arcade --set blinky.speed=1.2 --set pinky.brain=shortest',
    );
  });

  test('plays the defaults only once', () => {
    expect(planTrials(onScreen(defaultSetup('proto')), 'casual', 3).setups).toHaveLength(1);
  });

  const extras = ['lives', 'passage', 'chase', 'home', 'energizers'];
  test.each([
    ['a later level of another maze', { ...defaultSetup('arcade'), level: 5, maze: { name: 'pocket' } }],
    ['a generated maze', { ...defaultSetup('powerups'), seed: 9, maze: { name: 'generated' } }],
    ['extras', { ...defaultSetup('proto'), extras }],
    ['a replay with extras', { ...defaultSetup('proto'), extras }, { replay: true }],
    ['three seats', { ...defaultSetup('versus'), ghostCount: 3, steered: ['blinky'] }],
  ])('and its command both play the level on screen: %s', (_what, setup, options = {}) => {
    const live = gameFor({ ...setup, tuning, boards: 1, steered: [] });
    const expected = playTrial({ ...live, seed: 1 }, 'casual');
    const plan = planTrials(onScreen({ ...setup, tuning }, options), 'casual', 1);
    expect(playTrial(gameFor({ ...plan.setups[0], seed: 1 }), 'casual')).toEqual(expected);

    const folder = mkdtempSync(join(tmpdir(), 'ghostlight-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, MAZE_FILE), plan.setups[0].maze.text ?? '');
    const words = commandFor(plan).split(' ').slice(2);
    const parsed = parseSimOptions(words.map((word) => (word === MAZE_FILE ? join(folder, word) : word)));
    expect(playTrial(gameFor(parsed.setup), parsed.bot)).toEqual(expected);
  });
});

describe('the verdict', () => {
  const games = (outcome) =>
    Array.from({ length: 100 }, (_, seed) => ({ cleared: false, score: 0, deaths: [], ...outcome(seed) }));
  const clearing = (from, to) => games((seed) => ({ cleared: seed >= from && seed < to }));

  test('goes by the clear rate, seed against seed', () => {
    // Ten of 100 differences are -1: their deviation is 0.3015, so the interval reaches 1.96 * 0.03015 each way.
    const verdict = judge(clearing(0, 40), clearing(0, 50));
    expect(verdict.word).toBe('harder');
    expect(explainVerdict(verdict)).toBe(
      'Clear rate: down 10.0 percentage points (95% interval −15.9 to −4.1).',
    );
    expect(judge(clearing(0, 50), clearing(0, 40)).word).toBe('easier');
  });

  test('is told to a friend in one sentence', () => {
    expect(tellResult('Mine', 'casual', [clearing(0, 40), clearing(0, 50)])).toBe(
      'Harder: Ghostlight’s casual bot cleared 40 of 100 games against “Mine”, and 50 against the defaults.',
    );
    expect(tellResult('Default', 'expert', [clearing(0, 99)])).toBe(
      'Ghostlight’s expert bot cleared 99 of 100 games against “Default”.',
    );
  });

  test('finds no clear difference in the same gap when the seeds disagree, nor in none', () => {
    expect(judge(clearing(60, 100), clearing(0, 50)).word).toBe('unclear');
    expect(judge(clearing(0, 50), clearing(0, 50)).word).toBe('unclear');
  });

  test('goes by lives lost when nearly every game is cleared', () => {
    const losing = (lives) => games((seed) => ({ cleared: true, deaths: Array(lives + (seed % 2)) }));
    expect(judge(losing(1), losing(0))).toMatchObject({ word: 'harder', measure: { label: 'Lives lost' } });
  });

  test('goes by the score when nearly none is', () => {
    const scoring = (score) => games((seed) => ({ score: score + seed }));
    expect(judge(scoring(900), scoring(500))).toMatchObject({ word: 'easier', measure: { label: 'Score' } });
  });
});

test('heat spills from a death along the corridor, and never into a wall', () => {
  const maze = gameFor(defaultSetup('arcade')).mazeFor(1);
  const tile = (column, row) => row * 28 + column;
  const heat = heatOf(
    maze,
    new Map([
      [tile(1, 1), 4],
      [tile(2, 1), 2],
    ]),
  );
  expect([...heat.entries()].filter(([, warmth]) => warmth > 0)).toEqual([
    [tile(1, 1), 5],
    [tile(2, 1), 4],
    [tile(3, 1), 1],
    [tile(1, 2), 2],
  ]);
});
