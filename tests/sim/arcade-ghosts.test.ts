import { describe, expect, test } from 'vitest';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { drawn, INVINCIBLE, only, playing, seeds } from './table.ts';

const CHASE = { 'ghosts.mode': 'chase', ...INVINCIBLE };

describe('targets', () => {
  const facing = (dir, tuning = {}) =>
    playing({ tuning: { ...CHASE, ...tuning } })
      .put('blinky', 6, 5, 'right')
      .park(12, 20, dir);

  test('in scatter', () => {
    const game = playing();
    expect(GHOST_NAMES.map((name) => game.target(name))).toEqual([
      [25, -3],
      [2, -3],
      [27, 31],
      [0, 31],
    ]);
  });

  test.each([
    ['left', [8, 20], [14, 35]],
    ['right', [16, 20], [22, 35]],
    ['down', [12, 24], [18, 39]],
    ['up', [8, 16], [14, 31]],
  ])('in chase with Pac-Man on (12,20) facing %s, Pinky has %j and Inky %j', (dir, pinky, inky) => {
    const game = facing(dir);
    expect(['blinky', 'pinky', 'inky'].map((name) => game.target(name))).toEqual([[12, 20], pinky, inky]);
  });

  test('the overflow is a switch', () => {
    const game = facing('up', { 'ghosts.overflow': false });
    expect([game.target('pinky'), game.target('inky')]).toEqual([
      [12, 16],
      [18, 31],
    ]);
  });

  test("Clyde's is Pac-Man from 8 tiles or more, and otherwise his corner", () => {
    const game = playing({ tuning: CHASE }).park(10, 5);
    const from = (column, row) => game.put('clyde', column, row, 'left').target('clyde');
    expect([from(18, 5), from(17, 5), from(16, 11), from(15, 11)]).toEqual([
      [10, 5],
      [0, 31],
      [10, 5],
      [0, 31],
    ]);
  });
});

describe('choosing', () => {
  const ROOM = drawn('#'.repeat(11), ...Array(9).fill('#         #'), '#P.G#######', '#'.repeat(11));

  /** Blinky comes into (5,5), with Pac-Man parked at the target. */
  function exitTowards(column, row, heading) {
    const [fromColumn, fromRow] = { up: [5, 6], left: [6, 5], down: [5, 4], right: [4, 5] }[heading];
    const game = playing({ maze: ROOM, tuning: CHASE }).park(column, row);
    return game.put('blinky', fromColumn, fromRow, heading).run(10).see('blinky').dir;
  }

  test('a ghost takes the exit whose next tile is nearest its target in a straight line', () => {
    expect([exitTowards(8, 4, 'up'), exitTowards(6, 2, 'up'), exitTowards(2, 9, 'left')]).toEqual([
      'right',
      'up',
      'down',
    ]);
  });

  test('and breaks ties up, left, down, right', () => {
    expect([exitTowards(3, 3, 'up'), exitTowards(3, 7, 'down'), exitTowards(7, 7, 'down')]).toEqual([
      'up',
      'left',
      'down',
    ]);
  });

  test('it decides one tile ahead', () => {
    const game = playing({ tuning: { ...only('blinky'), ...CHASE } })
      .park(6, 1)
      .put('blinky', 9, 5, 'left');
    game.ticksUntil(() => game.see('blinky').x < 8);
    expect(game.park(6, 20).trail('blinky', 20)).toEqual(['7,5', '6,5', '6,4']);
  });

  test('it turns only at tile centres', () => {
    const game = playing({ tuning: INVINCIBLE });
    const places = seeds(3000).map(() => game.run(1).see('blinky'));
    expect(places.filter(({ x, y }) => x % 1 !== 0.5 && y % 1 !== 0.5)).toEqual([]);
  });

  const NO_UP_TILES = [
    [12, 11],
    [15, 11],
    [12, 23],
    [15, 23],
  ];

  test.each(NO_UP_TILES)('in scatter or chase it may not turn up at (%i,%i)', (column, row) => {
    for (const mode of ['scatter', 'chase']) {
      const game = playing({ tuning: { ...only('blinky'), ...INVINCIBLE, 'ghosts.mode': mode } }).park(
        column,
        5,
      );
      expect(
        game
          .put('blinky', column + 1, row, 'left')
          .trail('blinky', 16)
          .at(-1),
      ).toBe(`${column - 1},${row}`);
    }
  });

  test.each(NO_UP_TILES)(
    'frightened it may at (%i,%i), unless it recovers before the turn',
    (column, row) => {
      const goesUp = (frightTicks) => (seed) => {
        const game = playing({ seed, tuning: only('blinky') })
          .eatEnergizer()
          .put('blinky', column + 1, row, 'left');
        game.state.frightTicks = frightTicks;
        return game.trail('blinky', 24).includes(`${column},${row - 1}`);
      };
      expect(seeds(20).some(goesUp(100))).toBe(true);
      expect(seeds(20).some(goesUp(3))).toBe(false);
    },
  );

  test('it is slow on row 14 in columns 0-5 and 22-27', () => {
    const game = playing({ tuning: only('blinky') });
    const columns = [0, 1, 2, 3, 4, 5, 6, 7, 8, 19, 20, 21, 22, 23, 24, 25, 26, 27];
    const isSlow = (column) => game.put('blinky', column, 14, 'left').pixelsPerTick('blinky', 1) === 0.5;
    expect(columns.filter(isSlow)).toEqual([0, 1, 2, 3, 4, 5, 22, 23, 24, 25, 26, 27]);
  });
});

describe('scatter and chase', () => {
  function waveLengths(game, count) {
    const { state } = game.park(13, 23);
    return seeds(count).map(() => {
      const { mode } = state;
      return game.ticksUntil(() => state.mode !== mode, 70_000) / 60;
    });
  }

  test.each([
    [[1], [7, 20, 7, 20, 5, 20, 5]],
    [
      [2, 4],
      [7, 20, 7, 20, 5, 1033, 1 / 60],
    ],
    [
      [5, 21],
      [5, 20, 5, 20, 5, 1037, 1 / 60],
    ],
  ])('on levels %j alternate after %j seconds, and the last chase lasts for ever', (levels, lengths) => {
    for (const level of levels) {
      const game = playing({ level, tuning: INVINCIBLE });
      expect(game.see('blinky').mode).toBe('scatter');
      expect(waveLengths(game, 7)).toEqual(lengths);
      expect(game.see('blinky').mode).toBe('chase');
      expect(() => waveLengths(game, 1)).toThrow('Still waiting');
    }
  });

  test('start afresh with each life and level', () => {
    const game = playing().park(13, 23).run(430).die();
    expect(waveLengths(game.tune(INVINCIBLE), 2)).toEqual([7, 20]);
    expect(waveLengths(game.run(100).clearBoard().until('playing'), 2)).toEqual([7, 20]);
  });

  test('wait during fright', () => {
    const game = playing({ tuning: INVINCIBLE }).run(59).eatEnergizer();
    expect(waveLengths(game, 1)).toEqual([6 + 6]);
  });

  test.each([
    ['a change to chase', (game) => game.run(419), ['15,17', '14,17', '15,17', '16,17']],
    ['a change to scatter', (game) => game.run(1619), ['15,17', '14,17', '15,17', '16,17']],
    ['the end of a fright', (game) => game.eatEnergizer().run(359), ['15,17', '14,17', '13,17', '12,17']],
  ])('at %s a ghost goes on by %j', (_when, waitForIt, trail) => {
    const game = waitForIt(playing({ tuning: { ...only('blinky'), ...INVINCIBLE } }).park(13, 23));
    expect(game.put('blinky', 15, 17, 'left').trail('blinky', 30).slice(0, 4)).toEqual(trail);
  });

  test.each([1, 17])('an energizer reverses ghosts on entering their next tile, on level %i too', (level) => {
    const game = playing({ level }).put('blinky', 15, 17, 'left').eatEnergizer();
    expect(game.trail('blinky', 30).slice(0, 4)).toEqual(['15,17', '14,17', '15,17', '16,17']);
  });
});

describe('Cruise Elroy', () => {
  const LIMITS = [
    20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120, 120,
  ];
  const speedOf = (game, name) => game.put(name, 17, 17, 'left').pixelsPerTick(name) / 0.0125;

  test.each(LIMITS.map((dots, index) => [index + 1, dots]))(
    'on level %i Blinky gains 5 points with %i dots left, and 10 at half that',
    (level, dots) => {
      const game = playing({ level, tuning: INVINCIBLE }).park(13, 23);
      const gain = (left) => Math.round(speedOf(game.leave(left), 'blinky') - speedOf(game, 'pinky'));
      expect([dots + 1, dots, dots / 2 + 1, dots / 2].map(gain)).toEqual([0, 5, 5, 10]);
    },
  );

  test('he chases even in scatter', () => {
    const game = playing().park(6, 20).leave(20);
    expect([game.target('blinky'), game.target('pinky')]).toEqual([
      [6, 20],
      [2, -3],
    ]);
  });

  test('after a death this waits until Clyde leaves the house', () => {
    const game = playing()
      .leave(20)
      .die()
      .tune({ ...INVINCIBLE, 'ghosts.mode': 'scatter' })
      .park(13, 23);
    game.ticksUntilMode('clyde', 'leaving');
    expect([game.see('blinky').mode, Math.round(speedOf(game, 'blinky'))]).toEqual(['scatter', 75]);
    game.ticksUntilMode('clyde', 'scatter');
    expect([game.see('blinky').mode, Math.round(speedOf(game, 'blinky'))]).toEqual(['chase', 80]);
  });
});
