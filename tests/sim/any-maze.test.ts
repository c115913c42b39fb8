import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bots/play.ts';
import { BUILT_IN_MAZES, builtInMaze } from '../../src/maze/built-in.ts';
import { stepsTo, UNREACHABLE } from '../../src/maze/distances.ts';
import { ENERGIZER } from '../../src/maze/maze.ts';
import { readMaze } from '../../src/maze/read.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { hasRoomFor } from '../../src/sim/fit-maze.ts';
import { startFright } from '../../src/sim/fright.ts';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { RULE_SET_NAMES, RULE_SETS } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { anyMaze } from '../maze/arbitraries.ts';
import { drawn, INVINCIBLE, only, playing, Table } from './table.ts';

const TWO_GHOSTS = drawn('###########', '#o.......G#', '#.#######.#', '#P.......G#', '###########');
const NONE_MARKED = drawn('%%%%%%%%%%%', '%o........%', '%.%%%%%%%.%', '%P........%', '%%%%%%%%%%%');
const WALLED_OFF = drawn('#########', '#P....#G#', '#########');
/** Half of the arcade's 244 dots. */
const HALF_SIZE = drawn(
  'ghosts: 4',
  '#'.repeat(63),
  `#${'.'.repeat(61)}#`,
  `# ${'#'.repeat(29)}-${'#'.repeat(29)} #`,
  `# ${'#'.repeat(27)}     ${'#'.repeat(27)} #`,
  `#P${'#'.repeat(59)} #`,
  `#${'.'.repeat(61)}#`,
  '#'.repeat(63),
);

const stepsFromPacman = ({ maze, pacman, ghosts }) =>
  ghosts.filter(({ errand }) => errand !== 'absent').map(({ tile }) => stepsTo(maze, pacman.tile)[tile]);

test.each(RULE_SET_NAMES)('%s plays to its end on every built-in maze', (rules) => {
  for (const name of [...Object.keys(BUILT_IN_MAZES), 'generated']) {
    const end = playGame(gameFor({ ...defaultSetup(rules), maze: { name }, boards: 2 }), 'casual', 60_000);
    expect(['won', 'lost']).toContain(end.phase);
    expect(end.score).toBeGreaterThan(0);
  }
});

describe('whose ghosts', () => {
  test.each(['arcade', 'powerups'])('%s uses those that the maze marks', (rules) => {
    expect(new Table({ rules, maze: TWO_GHOSTS }).now.ghosts).toMatchObject([
      { name: 'blinky', x: 9.5, y: 1.5 },
      { name: 'pinky', x: 9.5, y: 3.5 },
    ]);
    expect(new Table({ rules, maze: NONE_MARKED }).now.ghosts).toEqual([]);
  });

  test.each([
    ['proto', 4],
    ['versus', 2],
  ])('%s brings its own %i', (rules, count) => {
    expect(new Table({ rules, maze: NONE_MARKED }).now.ghosts).toHaveLength(count);
  });

  test.each(['proto', 'versus'])('%s places them where they can reach Pac-Man', (rules) => {
    const reachHim = fc.property(anyMaze, fc.nat(), (maze, seed) => {
      const steps = stepsFromPacman(new Table({ rules, seed, maze: { text: writeMaze(maze) } }).state);
      expect(Math.min(...steps)).toBeGreaterThan(0);
      expect(Math.max(...steps)).toBeLessThan(UNREACHABLE);
    });
    fc.assert(reachHim, { seed: 1, numRuns: 100 });
  });

  test('a distance that a small maze cannot give becomes the farthest that it can', () => {
    expect(stepsFromPacman(new Table({ rules: 'proto', maze: WALLED_OFF }).state)).toEqual([4, 4, 4, 4]);
  });

  test('a ghost that is walled in stays put', () => {
    expect(playing({ maze: WALLED_OFF }).run(1500).see('blinky')).toMatchObject({ x: 7.5, y: 1.5 });
  });
});

describe('absent ghosts', () => {
  test('without Clyde, Elroy does not wait for him after a death', () => {
    const game = playing({ tuning: { 'clyde.plays': false } })
      .leave(20)
      .die();
    expect(game.see('blinky').mode).toBe('chase');
  });

  test('without Clyde, the personal counts take over at 32 dots', () => {
    const game = playing({ tuning: { 'clyde.plays': false } }).die();
    game.tune(INVINCIBLE).eatDots(32).run(200).eatEnergizer().touch('pinky');
    game.ticksUntil(() => game.heard('revived').length > 0);
    expect(game.run(1).see('pinky').mode).toBe('leaving');
  });

  test('without Blinky, Inky uses his own tile', () => {
    const game = playing({ tuning: { ...only('inky'), 'ghosts.mode': 'chase' } });
    expect(game.put('inky', 6, 5, 'right').park(10, 20, 'right').target('inky')).toEqual([18, 35]);
  });
});

describe('with half the dots, thresholds halve', () => {
  const halfSize = () => playing({ maze: HALF_SIZE, tuning: INVINCIBLE });

  test('release', () => {
    const game = halfSize().run(1).eatDots(14).run(1);
    expect(game.see('inky').mode).toBe('home');
    expect(game.eatDots(1).run(1).see('inky').mode).toBe('leaving');
  });

  test('release after a death', () => {
    const game = playing({ maze: HALF_SIZE }).die().eatDots(3);
    expect(game.see('pinky').mode).toBe('home');
    expect(game.eatDots(1).see('pinky').mode).toBe('leaving');
  });

  test('fruit', () => {
    const game = halfSize().eatDots(34);
    expect(game.heard('fruitShown')).toHaveLength(0);
    expect(game.eatDots(1).heard('fruitShown')).toHaveLength(1);
  });

  test('Elroy', () => {
    expect([11, 10].map((left) => halfSize().leave(left).see('blinky').mode)).toEqual(['scatter', 'chase']);
  });
});

test('a tunnel without marked slow tiles is slow up to its first junction', () => {
  const maze = drawn(
    '##############',
    '####P.....####',
    '####.####.####',
    '     G        ',
    '##############',
  );
  const game = playing({ maze });
  const speedAt = (column) => game.put('blinky', column, 3, 'left').pixelsPerTick('blinky', 2);
  expect([0, 3, 4, 7, 9, 10, 13].map(speedAt)).toEqual([0.5, 0.5, 0.9375, 0.9375, 0.9375, 0.5, 0.5]);
});

test('scatter targets lie beyond the corners', () => {
  const game = playing({ maze: HALF_SIZE });
  expect(GHOST_NAMES.map((name) => game.target(name))).toEqual([
    [60, -3],
    [2, -3],
    [62, 7],
    [0, 7],
  ]);
});

test.each(['proto', 'powerups'])('%s turns energizers into dots', (rules) => {
  const game = playing({ rules, maze: { name: 'arcade' } });
  expect(game.uneaten(ENERGIZER)).toEqual([]);
  expect(game.now.dotsLeft).toBe(244);
  expect(game.park(1, 3).run(1).heard('dot')).toEqual([10]);
});

test('an extra that a maze has no room for is unavailable, and asking for it changes nothing', () => {
  const { extras } = RULE_SETS.proto;
  const lacking = (maze) => extras.filter((extra) => !hasRoomFor(extra, maze)).map(({ key }) => key);
  expect(lacking(builtInMaze('classroom'))).toEqual([]);
  expect(lacking(readMaze(TWO_GHOSTS.text))).toEqual(['home']);
  const choices = { rules: 'proto', maze: TWO_GHOSTS };
  expect(new Table({ ...choices, extras: ['home'] }).now).toEqual(new Table(choices).now);
});

test('eaten ghosts get home and come out again from anywhere, on any maze, under any rules', () => {
  const comeBack = fc.property(anyMaze, fc.constantFrom(...RULE_SET_NAMES), fc.nat(), (maze, rules, seed) => {
    const name = GHOST_NAMES[seed % 4];
    const tuning = { ...INVINCIBLE, ...only(name), 'ghosts.count': '4' };
    const game = playing({ rules, seed, maze: { text: writeMaze(maze) }, tuning });
    // A dot that is nowhere keeps the smallest mazes from being cleared.
    game.state.dotsLeft++;
    startFright(game.state);
    game.parkOn(maze.pellets[seed % maze.pellets.length]).touch(name);
    expect(game.heard('ghostEaten')).toEqual([200]);
    const isBack = ({ kind }) => kind === 'revived' || kind === 'sentBack';
    game.ticksUntil(() => game.events.some(isBack), 120 + 8 * maze.cells.length);
    game.ticksUntil(() => game.actor(name).errand === 'roaming', 480);
  });
  fc.assert(comeBack, { seed: 1, numRuns: 300 });
});
