import { describe, expect, test } from 'vitest';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { TUNABLES } from '../../src/sim/tunables.ts';
import { findTunable, isFair, parseTunable, parseTuning } from '../../src/sim/tuning.ts';
import { INVINCIBLE, only, playing, seeds, tileOf } from './table.ts';

const CHASE = { 'ghosts.mode': 'chase' };
const names = (game) => game.now.ghosts.map(({ name }) => name);

/** By key: the value to try, what to measure, and its reading by default and with that value. */
const SHARED_CASES = {
  'pacman.speed': [1.5, (game) => game.put('pacman', 17, 17, 'left').pixelsPerTick('pacman'), 1, 1.5],
  'pacman.invincible': [true, (game) => game.touch('blinky').now.lives, 2, 3],
  'pacman.buffered': [
    false,
    (game) => game.put('pacman', 16, 17, 'left').press('down').run(70).see('pacman').dir,
    'down',
    'left',
  ],
  'ghosts.count': ['2', (game) => names(game.die()).length, 4, 2],
  'ghosts.mode': ['chase', (game) => game.see('blinky').mode, 'scatter', 'chase'],
  'ghosts.scatterTime': [0.5, (game) => game.ticksUntilMode('blinky', 'chase'), 420, 210],
  'ghosts.chaseTime': [
    0.5,
    (game) => game.tune(INVINCIBLE).run(420).ticksUntilMode('blinky', 'scatter'),
    1200,
    600,
  ],
  'ghosts.frightTime': [
    2,
    (game) =>
      game
        .park(1, 23)
        .run(1)
        .tune({ 'blinky.speed': 0, 'pinky.speed': 0 })
        .ticksUntilMode('blinky', 'scatter'),
    360,
    720,
  ],
  'ghosts.releaseDots': [
    0.5,
    (game) => seeds(99).find(() => game.run(1).eatDots(1).run(1).see('inky').mode !== 'home'),
    30,
    15,
  ],
  'ghosts.releaseTime': [0.5, (game) => game.park(13, 23).ticksUntilMode('inky', 'leaving'), 240, 120],
  'ghosts.elroyDots': [
    2,
    (game) => 244 - seeds(243).find((eaten) => game.leave(244 - eaten).see('blinky').mode === 'chase'),
    20,
    40,
  ],
  'ghosts.overflow': [
    false,
    (game) => game.tune(CHASE).park(12, 20, 'up').target('pinky'),
    [8, 16],
    [12, 16],
  ],
};

function ghostCases(name) {
  const thinking = (game, brain) => game.tune({ ...CHASE, [`${name}.brain`]: brain }).park(10, 5, 'right');
  const exitsTaken = (game) => {
    thinking(game, 'blinky').tune(INVINCIBLE);
    return new Set(seeds(30).map(() => game.put(name, 5, 5, 'right').run(12).see(name).dir)).size;
  };
  const isInky = name === 'inky';
  const corner = { blinky: [25, -3], pinky: [2, -3], inky: [27, 31], clyde: [0, 31] }[name];
  const [otherCorner, itsTarget] = isInky ? ['top-left', [2, -3]] : ['bottom-right', [27, 31]];
  const cases = {
    brain: ['random', (game) => game.tune(CHASE).target(name) === null, false, true],
    speed: [2, (game) => game.put(name, 17, 17, 'left').pixelsPerTick(name), 0.9375, 1.875],
    lookAhead: [7, (game) => thinking(game, 'pinky').target(name), [isInky ? 12 : 14, 5], [17, 5]],
    shyRadius: [5, (game) => thinking(game, 'clyde').put(name, 15, 5, 'left').target(name), corner, [10, 5]],
    sightRadius: [9, (game) => thinking(game, 'nearby').put(name, 19, 5, 'left').target(name), null, [10, 5]],
    randomness: [1, exitsTaken, 1, 3],
    corner: [otherCorner, (game) => game.target(name), corner, itsTarget],
    plays: [false, (game) => names(game.die()).includes(name), true, false],
  };
  return Object.entries(cases).map(([knob, reading]) => [`${name}.${knob}`, reading]);
}

const CASES = [...Object.entries(SHARED_CASES), ...GHOST_NAMES.flatMap(ghostCases)];

describe('every tunable changes what it says it changes', () => {
  test('each has a case here, but for the game speed, which belongs to the clock', () => {
    expect(['game.speed', ...CASES.map(([key]) => key)]).toEqual(TUNABLES.map(({ key }) => key));
  });

  test.each(CASES)('%s', (key, [value, measure, usual, tuned]) => {
    const change = parseTunable(key, value);
    expect(measure(playing())).toEqual(usual);
    expect(measure(playing({ tuning: change }))).toEqual(tuned);
    expect(measure(playing().tune(change))).toEqual(tuned);
    if (findTunable(key).fromNextRound) expect(names(playing().tune(change).run(100))).toEqual(GHOST_NAMES);
  });

  test('the game speed leaves every tick the same', () => {
    expect(playing({ tuning: { 'game.speed': 8 } }).run(2000).now).toEqual(playing().run(2000).now);
  });

  test('the fright time applies to a fright under way', () => {
    const game = playing({ tuning: only('blinky') })
      .eatEnergizer()
      .run(60)
      .tune({ 'ghosts.frightTime': 0.5 });
    expect(game.ticksUntilMode('blinky', 'scatter')).toBe(120);
  });

  test('a ghost with no speed stays where it is', () => {
    expect(
      tileOf(
        playing({ tuning: { 'blinky.speed': 0 } })
          .run(100)
          .see('blinky'),
      ),
    ).toEqual([14, 11]);
  });
});

describe('reading values', () => {
  test('takes them as people type them', () => {
    expect(
      parseTuning({
        'Blinky.Speed': ' 1.5',
        'pacman.invincible': 'ON',
        'inky.brain': 'Pincer',
        'ghosts.count': 2,
      }),
    ).toEqual({
      'blinky.speed': 1.5,
      'pacman.invincible': true,
      'inky.brain': 'pincer',
      'ghosts.count': '2',
    });
  });

  test.each([
    ['blinky.mood', '1', 'There is no tunable called "blinky.mood".'],
    ['blinky.speed', '4', 'blinky.speed must be a number from 0 to 3, not "4".'],
    ['blinky.speed', '', 'must be a number'],
    ['blinky.speed', 'NaN', 'must be a number'],
    ['pinky.lookAhead', '1.5', 'must be a whole number from 0 to 16'],
    ['pacman.invincible', 'maybe', 'must be true or false'],
    ['ghosts.mode', 'panic', 'must be one of auto, scatter, chase'],
  ])('refuses %s=%s, and says why', (key, value, message) => {
    expect(() => parseTunable(key, value)).toThrow(message);
  });

  test('only buffered steering leaves a game fit for the high scores', () => {
    expect(TUNABLES.filter(({ key, initial }) => isFair({ [key]: initial })).map(({ key }) => key)).toEqual([
      'pacman.buffered',
    ]);
  });
});
