import { describe, expect, test } from 'vitest';
import { DOWN, UP } from '../../../src/maze/direction.ts';
import { dialsFor } from '../../../src/sim/dials.ts';
import { gameFor } from '../../../src/sim/prepare.ts';
import { defaultSetup } from '../../../src/sim/setup.ts';
import { TUNABLES } from '../../../src/sim/tunables.ts';
import { explainFork, sketchFork } from '../../../src/ui/lab/fork.ts';
import { AMOUNTS } from '../../../src/ui/lab/wording.ts';

describe('a multiplier', () => {
  const { rules, mazeFor } = gameFor(defaultSetup('arcade'));

  test.each([
    ['pacman.speed', 1, 1, '7.5 tiles/s'],
    ['inky.speed', 2, 1, '14.1 tiles/s'],
    ['ghosts.scatterTime', 2, 5, '10.0 s at first'],
    ['ghosts.chaseTime', 0.5, 1, '10.0 s at first'],
    ['ghosts.frightTime', 1.5, 2, '7.5 s'],
    ['ghosts.releaseDots', 2, 1, '0, 60, 120 dots'],
    ['ghosts.releaseTime', 1, 5, '3.0 s'],
    ['ghosts.elroyDots', 2, 2, 'at 60 dots left'],
    ['ghosts.elroyDots', 0, 2, 'never'],
  ])('%s of %d on level %d comes to %s', (key, factor, level, amount) => {
    expect(AMOUNTS[key](dialsFor(rules, { ...rules.tuning, [key]: factor }, level, mazeFor(level)))).toBe(
      amount,
    );
  });

  test('always says what it comes to', () => {
    const multipliers = TUNABLES.filter(({ help }) => help.startsWith('Multiplies')).map(({ key }) => key);
    expect(Object.keys(AMOUNTS)).toEqual(multipliers);
  });
});

describe('a choice at a junction', () => {
  const fork = (target, up, down) => ({
    at: [6, 8],
    target,
    chosen: UP,
    exits: [
      { dir: UP, distance: up },
      { dir: DOWN, distance: down },
    ],
  });

  test('is drawn with a line from each exit to the target', () => {
    const { lines, path } = sketchFork('inky', fork([6, 2], 5, 7));
    const to = { x: 6.5, y: 2.5 };
    expect(lines).toEqual([
      { from: { x: 6.5, y: 7.5 }, to },
      { from: { x: 6.5, y: 9.5 }, to },
    ]);
    expect(path).toEqual([
      { x: 6.5, y: 8.5 },
      { x: 6.5, y: 6.7 },
    ]);
  });

  test('has no straight lines when the ghost counted steps, or rolled a die', () => {
    expect(sketchFork('inky', fork([9, 3], 7, 9)).lines).toEqual([]);
    expect(sketchFork('inky', fork(null))).toMatchObject({ lines: [], target: null });
  });

  test.each([
    [fork([6, 2], 5, 7), 'At (6, 8) it goes up, the exit nearest its target (6, 2).'],
    [
      fork([9, 8], 4, 4),
      'At (6, 8) it goes up, the exit nearest its target (9, 8). Ties go up, left, down, right.',
    ],
    [{ ...fork(null), chosen: DOWN }, 'At (6, 8) it goes down at random.'],
  ])('is put into words: %#', (choice, words) => {
    expect(explainFork(choice).normalize('NFKC')).toBe(words);
  });
});
