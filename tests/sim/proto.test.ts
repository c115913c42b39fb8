import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bots/play.ts';
import { stepsTo } from '../../src/maze/distances.ts';
import { centreOf, DOOR, DOT, ENERGIZER, REACHABLE } from '../../src/maze/maze.ts';
import { observe } from '../../src/sim/observe.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { defaultSetup, parseExtras } from '../../src/sim/setup.ts';
import { drawn, INVINCIBLE, NO_GHOSTS, only, playing, seeds, Table, tileOf } from './table.ts';

const proto = (choices = {}) => playing({ rules: 'proto', ...choices });

function countEach(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

describe('the plain game', () => {
  test('has a 19x22 maze with a dot on every passage cell but the start, one life and no energizers', () => {
    const game = proto();
    const { maze } = game.state;
    expect(maze).toMatchObject({ width: 19, height: 22, house: null });
    expect(maze.traits.filter((traits) => traits & REACHABLE)).toHaveLength(185);
    expect(game.uneaten(DOT)).toHaveLength(184);
    expect(game.now).toMatchObject({ lives: 1, dotsLeft: 184 });
  });

  test('Pac-Man rests on (10,12), facing left, until a press that he can follow', () => {
    const game = proto({ tuning: NO_GHOSTS }).run(100).press('up').run(100);
    expect(game.see('pacman')).toEqual({ x: 10.5, y: 12.5, dir: 'left' });
    expect(game.press('left').run(10).see('pacman').x).toBe(9.5);
  });

  test('four ghosts start on random passage cells, at least 6 steps from him', () => {
    const starts = seeds(500).flatMap((seed) =>
      new Table({ rules: 'proto', seed }).state.ghosts.map(({ tile }) => tile),
    );
    const { maze, pacman, rules } = proto().state;
    const steps = stepsTo(maze, pacman.tile);
    expect(new Set(starts)).toEqual(new Set(maze.pellets.filter((tile) => steps[tile] >= 6)));
    expect(starts).toHaveLength(2000);
    expect(rules.ghostColours).toEqual(['red', 'yellow', 'blue', 'purple']);
  });

  test('they follow corridors without ever turning back', () => {
    const trail = proto({ tuning: INVINCIBLE }).trail('inky', 4000);
    expect(trail.length).toBeGreaterThan(390);
    expect(trail.filter((tile, index) => tile === trail[index + 2])).toEqual([]);
  });

  test.each([
    ['crossing', [3, 4], ['up', 'right', 'down']],
    ['T', [5, 4], ['right', 'down']],
  ])('at a %s they choose evenly among the exits other than the way they came', (_shape, from, exits) => {
    const games = 1500;
    const counts = countEach(
      seeds(games).map(
        (seed) =>
          proto({ seed, tuning: only('pinky') })
            .put('pinky', ...from, 'right')
            .run(12)
            .see('pinky').dir,
      ),
    );
    expect(Object.keys(counts).sort()).toEqual(exits.toSorted());
    const even = games / exits.length;
    const chiSquared = exits.reduce((sum, exit) => sum + (counts[exit] - even) ** 2 / even, 0);
    // An even choice among two or three passes this 99 times in 100.
    expect(chiSquared).toBeLessThan(9.21);
  });

  test('both sides move at 6 tiles a second, dots or no', () => {
    const game = proto({ tuning: INVINCIBLE }).put('pacman', 1, 20, 'right');
    expect(game.run(60).see('pacman').x).toBe(7.5);
    expect(game.put('blinky', 1, 20, 'right').run(60).see('blinky').x).toBe(7.5);
  });

  test('contact is fatal and everything stops', () => {
    const game = proto().run(30).touch('clyde');
    const { pacman, ghosts } = game.now;
    expect(game.press('right').run(600).now).toMatchObject({ phase: 'lost', pacman, ghosts });
  });

  test('eating every dot wins, and no fruit appears on the way', () => {
    const game = proto({ tuning: NO_GHOSTS }).eatDots(184).run(120);
    expect(game.now).toMatchObject({ phase: 'won', score: 1840 });
    expect(game.heard('fruitShown')).toEqual([]);
  });

  test('buffered steering is on, and can be switched off', () => {
    const endsUp = (tuning) =>
      tileOf(proto({ tuning }).put('pacman', 10, 12, 'left').press('up').run(100).see('pacman'));
    expect(endsUp(NO_GHOSTS)).toEqual([6, 8]);
    expect(endsUp({ ...NO_GHOSTS, 'pacman.buffered': false })).toEqual([6, 12]);
  });
});

/** For each extra, a question that tells whether a game has it. */
const HAS_EXTRA = {
  lives: (choices) => proto(choices).now.lives === 3,
  fruit: (choices) =>
    proto({ ...choices, tuning: NO_GHOSTS })
      .eatDots(70)
      .heard('fruitShown').length === 1,
  passage: (choices) =>
    proto(choices).put('pacman', 4, 10, 'left').tune(INVINCIBLE).trail('pacman', 60).includes('18,10'),
  chase: (choices) => proto(choices).put('blinky', 7, 12, 'right').target('blinky') !== null,
  home: (choices) => new Table({ rules: 'proto', ...choices }).see('clyde').mode === 'home',
  energizers: (choices) => proto(choices).uneaten(ENERGIZER).length === 4,
};
const EXTRAS = Object.keys(HAS_EXTRA);

describe('extras', () => {
  test('are off by default, and "all" sets them together', () => {
    expect(defaultSetup('proto').extras).toEqual([]);
    expect(parseExtras('proto', 'all')).toEqual(EXTRAS);
    expect(parseExtras('proto', 'Home, lives')).toEqual(['lives', 'home']);
    expect(() => parseExtras('proto', 'jetpack')).toThrow('no extra called "jetpack"');
  });

  test('each works alone and in every combination, and each of those games can be won', () => {
    for (let bits = 0; bits < 1 << EXTRAS.length; bits++) {
      const extras = EXTRAS.filter((_, index) => bits & (1 << index));
      expect(EXTRAS.filter((extra) => HAS_EXTRA[extra]({ extras }))).toEqual(extras);
      const game = gameFor({ ...defaultSetup('proto'), extras, tuning: INVINCIBLE });
      expect(playGame(game, 'casual', 20_000).phase).toBe('won');
    }
  });

  test('with three lives, the third catch loses', () => {
    const game = proto({ extras: ['lives'] })
      .die()
      .die();
    expect(game.now).toMatchObject({ lives: 1, pacman: { x: 10.5, y: 12.5 } });
    expect(game.touch('blinky').run(150).now.phase).toBe('lost');
  });

  test('fruit comes after each third of the dots, for 10 s', () => {
    const game = proto({ extras: ['fruit'], tuning: NO_GHOSTS });
    const shown = (dots) => game.eatDots(dots).heard('fruitShown').length;
    expect([61, 1].map(shown)).toEqual([0, 1]);
    expect(game.ticksUntil(() => observe(game.state).fruit === null)).toBe(600);
    expect([60, 1].map(shown)).toEqual([1, 2]);
  });

  test('at a random place, for 100 points', () => {
    const places = seeds(30).map((seed) => {
      const game = proto({ seed, extras: ['fruit'], tuning: NO_GHOSTS }).eatDots(62);
      const place = tileOf(observe(game.state).fruit);
      expect(
        game
          .park(...place)
          .run(1)
          .heard('fruit'),
      ).toEqual([100]);
      return place.join();
    });
    expect(new Set(places).size).toBeGreaterThan(20);
  });

  test('the passage runs from the left edge to the right on row 10, for ghosts too', () => {
    const game = proto({ extras: ['passage'] });
    expect(game.put('blinky', 1, 10, 'left').trail('blinky', 50).slice(0, 4)).toEqual([
      '1,10',
      '0,10',
      '18,10',
      '17,10',
    ]);
  });

  test('ghosts chase when Pac-Man is within 6 steps, counted along the corridors', () => {
    const game = proto({ extras: ['chase'] }).park(1, 20);
    const from = (column, row) => game.put('blinky', column, row, 'left').target('blinky');
    expect([from(7, 20), from(8, 20), from(5, 16)]).toEqual([[1, 20], null, null]);
  });

  test('the home base is in the centre block with its door at (9,9), and all four come out of it', () => {
    const game = proto({ extras: ['home'], tuning: INVINCIBLE });
    const { maze } = game.state;
    expect(tileOf(centreOf(maze, maze.cells.indexOf(DOOR)))).toEqual([9, 9]);
    expect(game.now.ghosts.map(tileOf)).toEqual([
      [9, 8],
      [9, 10],
      [8, 10],
      [10, 10],
    ]);
    expect(game.run(600).now.ghosts.map(({ mode }) => mode)).toEqual(Array(4).fill('chase'));
  });

  test('there is an energizer near each corner, and it lasts 6 s', () => {
    const game = proto({ extras: ['energizers'], tuning: only('blinky') });
    const places = game.uneaten(ENERGIZER).map((tile) => tileOf(centreOf(game.state.maze, tile)));
    const cornerNear = ([column, row]) => [Math.round(column / 18), Math.round(row / 21)];
    expect(places.map(cornerNear)).toEqual([
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ]);
    for (const [column, row] of places)
      expect(Math.min(column, 18 - column) + Math.min(row, 21 - row)).toBeLessThan(6);
    expect(game.eatEnergizer().state.frightTicks).toBe(360);
  });

  test.each([[['energizers']], [['energizers', 'home']]])('with %j an eaten ghost goes home', (extras) => {
    const game = proto({ extras, tuning: only('blinky') });
    const home = extras.includes('home') ? [9, 10] : tileOf(game.see('blinky'));
    expect(game.eatEnergizer().touch('blinky').now).toMatchObject({
      score: 250,
      ghosts: [{ mode: 'eaten' }],
    });
    game.ticksUntil(() => game.heard('revived').length > 0);
    expect(tileOf(game.see('blinky'))).toEqual(home);
  });

  test("the energizers extra keeps a maze's own", () => {
    const maze = drawn('#######', '#o.P.o#', '#.###.#', '#o...o#', '#######');
    expect(proto({ maze, extras: ['energizers'] }).uneaten(ENERGIZER)).toHaveLength(4);
  });
});
