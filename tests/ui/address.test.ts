import { expect, test } from 'vitest';
import { readAddress } from '../../src/ui/address.ts';

function read(search) {
  const said = [];
  const { nextSeed, ...address } = readAddress(search, (text) => said.push(text));
  return { address, said, seeds: new Set([nextSeed(), nextSeed(), nextSeed()]) };
}

test('a bare address is the title screen of Arcade, with a new seed for each game', () => {
  const { address, said, seeds } = read('?utm_source=letter');
  expect(address).toMatchObject({ play: false, panel: false, pilot: null, renderer: 'auto' });
  expect(address.setup).toMatchObject({ rules: 'arcade', maze: { name: 'arcade' }, level: 1, extras: [] });
  expect([address.setup.tuning, address.preferences, said]).toEqual([{}, {}, []]);
  expect(seeds.size).toBeGreaterThan(1);
});

test('every key is read, and values in any case', () => {
  const { address, said, seeds } = read(
    '?play&panel&rules=Proto&extras=lives,FRUIT&maze=Pocket&seed=0&level=4&camera=shoulder&renderer=WebGL' +
      '&quality=high&bot=expert&speed=2&blinky.speed=1.5&pinky.brain=clyde',
  );
  expect(address).toMatchObject({
    play: true,
    panel: true,
    pilot: 'expert',
    renderer: 'webgl',
    preferences: { camera: 'shoulder', quality: 'high' },
    setup: {
      rules: 'proto',
      extras: ['lives', 'fruit'],
      maze: { name: 'pocket' },
      level: 4,
      tuning: { 'game.speed': 2, 'blinky.speed': 1.5, 'pinky.brain': 'clyde' },
    },
  });
  expect([[...seeds], said]).toEqual([[0], []]);
});

test('a rule set brings its own maze', () => {
  expect(read('?rules=proto').address.setup.maze).toEqual({ name: 'classroom' });
});

test.each(
  'rules=chess seed=-1 seed=1.5 seed=4294967296 level=0 level=1e2 camera=side renderer=canvas quality=ultra bot=me speed=99 extras=lives blinky.speed=fast inky.brain=constructor'.split(
    ' ',
  ),
)('%s gets a notice that quotes it, and the default', (pair) => {
  const { address, said } = read(`?${pair}`);
  expect(said).toEqual([expect.stringContaining(`"${pair.split('=')[1]}"`)]);
  expect(address).toEqual(read('').address);
});

test('a misspelt tunable is named, and spoils nothing else', () => {
  const { address, said } = read('?blinky.sped=2&level=3');
  expect([said, address.setup.level]).toEqual([[expect.stringContaining('"blinky.sped"')], 3]);
});
