import { describe, expect, test } from 'vitest';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { observe } from '../../src/sim/observe.ts';
import { drawn, INVINCIBLE, only, playing, seeds, Table, tileOf } from './table.ts';

const versus = (choices = {}) => playing({ rules: 'versus', steered: ['blinky', 'pinky'], ...choices });
const alone = (tuning = {}) => versus({ tuning: { ...only('blinky'), ...tuning } }).park(1, 29);
const viewOfBlinky = (game) => observe(game.state).ghosts[0];

describe('seats', () => {
  test('two players steer a red and a yellow ghost, each by their own presses', () => {
    const game = versus().put('blinky', 10, 17, 'left').put('pinky', 17, 17, 'right');
    game.press('down', 'blinky').press('up', 'pinky').press('right').run(16);
    expect(game.now).toMatchObject({
      pacman: { dir: 'right' },
      ghosts: [
        { mode: 'steered', dir: 'down' },
        { mode: 'steered', dir: 'up' },
      ],
    });
    expect(game.state.rules.ghostColours.slice(0, 2)).toEqual(['red', 'yellow']);
  });

  test.each([1, 2, 3, 4])('%i ghosts can be set', (ghostCount) => {
    expect(versus({ ghostCount }).now.ghosts).toHaveLength(ghostCount);
  });

  test("the computer hunts from an empty seat, and takes no notice of that seat's presses", () => {
    const computer = () => versus({ steered: ['pinky'] });
    expect(computer().press('down', 'blinky').trail('blinky', 200)).toEqual(computer().trail('blinky', 200));
    expect(computer().until('dying').heard('caught')).toEqual([0]);
  });

  test('other rule sets have no seats', () => {
    expect(playing({ steered: ['blinky'] }).see('blinky').mode).toBe('scatter');
  });
});

test("speeds are those of Arcade's first level", () => {
  const game = alone();
  const speeds = () => [
    game.put('pacman', 17, 11, 'left').pixelsPerTick('pacman'),
    game.put('blinky', 17, 17, 'left').pixelsPerTick('blinky'),
    game.put('blinky', 4, 14, 'left').pixelsPerTick('blinky'),
  ];
  expect(speeds()).toEqual([0.8, 0.75, 0.4].map((share) => share * 1.25));
  game.eatEnergizer().run(3);
  expect(speeds()).toEqual([0.9, 0.5, 0.4].map((share) => share * 1.25));
});

test('contact costs one of three lives and sends everyone to their start', () => {
  const game = versus();
  const { pacman, ghosts } = game.now;
  expect(game.run(20).die().now).toMatchObject({ lives: 2, pacman, ghosts });
  expect(game.die().touch('pinky').run(150).now.phase).toBe('lost');
  expect(game.state.rules.lostMessage).toBe('Pac-Man lost');
});

test('one board wins', () => {
  const game = versus().clearBoard().run(120);
  expect([game.now.phase, game.state.rules.wonMessage]).toEqual(['won', 'Pac-Man won']);
});

describe('an energizer', () => {
  test('is 50 points, and keeps all ghosts blue for 8 s, also one that was just eaten', () => {
    const game = versus().eatEnergizer();
    expect(game.now.score).toBe(50);
    game.touch('blinky');
    const allBlue = () => game.now.ghosts.every(({ mode }) => mode === 'frightened');
    expect(1 + game.ticksUntil(() => !allBlue())).toBe(8 * 60);
    expect(game.now.ghosts.map(({ mode }) => mode)).toEqual(['steered', 'steered']);
  });

  test('makes ghosts worth 200, 400, 600 and so on, as often as he can eat them', () => {
    const game = versus().eatEnergizer();
    for (const _meal of seeds(6)) game.touch('blinky').run(60);
    expect(game.eatEnergizer().touch('blinky').heard('ghostEaten')).toEqual([
      200, 400, 600, 800, 1000, 1200, 200,
    ]);
    expect(game.now.lives).toBe(3);
  });

  test('sends an eaten ghost straight back to its start', () => {
    const game = versus();
    const { x, y } = game.see('pinky');
    expect(game.eatEnergizer().touch('pinky').see('pinky')).toMatchObject({ x, y });
  });
});

describe("a player's ghost", () => {
  test('ignores a press to reverse, and keeps the turn that it had waiting', () => {
    const game = alone().put('blinky', 11, 17, 'left').press('down', 'blinky').press('right', 'blinky');
    expect(game.turn('back', 'blinky').trail('blinky', 26)).toEqual(['11,17', '10,17', '9,17', '9,18']);
  });

  test('is not turned by an energizer or by the waves', () => {
    const game = alone().run(410).put('blinky', 17, 17, 'left').run(20).eatEnergizer();
    expect(game.run(30).see('blinky').dir).toBe('left');
  });

  test('is turned by a dead end', () => {
    const game = versus({ maze: drawn('############', '#P.........#', '############'), ghostCount: 1 });
    expect(game.put('blinky', 9, 1, 'right').trail('blinky', 24)).toEqual(['9,1', '10,1', '9,1', '8,1']);
  });

  test('is sent back after a quarter of a second against a wall', () => {
    const game = alone();
    const start = game.see('blinky');
    game.put('blinky', 3, 1, 'left').ticksUntil(() => game.see('blinky').x === 1.5);
    expect(game.ticksUntil(() => game.see('blinky').x !== 1.5)).toBe(15);
    expect(game.see('blinky')).toEqual(start);
  });

  test('but not if it moves on in time, however often it stands', () => {
    const game = alone().put('blinky', 3, 1, 'left');
    game.ticksUntil(() => game.see('blinky').x === 1.5);
    game
      .run(14)
      .press('down', 'blinky')
      .ticksUntil(() => game.see('blinky').y === 8.5);
    expect(game.run(14).heard('sentBack')).toEqual([]);
  });

  test("has its presses buffered, or not, as Pac-Man's are", () => {
    const endsUp = (buffered) => {
      const game = alone({ 'pacman.buffered': buffered })
        .put('blinky', 12, 17, 'left')
        .press('down', 'blinky');
      return tileOf(game.run(36).see('blinky'));
    };
    expect([endsUp(true), endsUp(false)]).toEqual([
      [9, 18],
      [9, 17],
    ]);
  });

  test('starts apart from the others in the corridors round the house, already moving', () => {
    const game = new Table({ rules: 'versus', steered: [...GHOST_NAMES], ghostCount: 4 });
    const starts = game.now.ghosts.map(tileOf);
    expect(starts).toEqual([
      [9, 11],
      [18, 11],
      [9, 17],
      [18, 17],
    ]);
    const later = game.until('playing').run(30).now.ghosts.map(tileOf);
    for (const [id, tile] of later.entries()) expect(tile).not.toEqual(starts[id]);
  });
});

describe('a ghost that was just sent back', () => {
  const sentBack = () => alone({ 'blinky.speed': 0 }).eatEnergizer().touch('blinky');

  test('shows that it is harmless, for a second', () => {
    const game = sentBack();
    expect(game.ticksUntil(() => !viewOfBlinky(game).harmless)).toBe(60);
  });

  test('and can neither be eaten nor hurt until Pac-Man is two tiles away', () => {
    const game = sentBack().park(9, 11).run(600).park(10.875, 11).run(1);
    expect(viewOfBlinky(game)).toMatchObject({ harmless: true, frightened: false });
    expect([game.now.lives, game.heard('ghostEaten')]).toEqual([3, [200]]);
    expect(game.park(11, 11).run(1).park(9, 11).run(1).now.phase).toBe('dying');
  });
});

test('a ghost that nobody steers keeps being sent back, and the game goes on', () => {
  expect(alone(INVINCIBLE).run(1000).heard('sentBack').length).toBeGreaterThan(5);
});
