import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Keyboard } from '../../src/input/keyboard.ts';
import { CONTROLS, DEFAULT_BINDINGS, keyLabel, rebind } from '../../src/input/keys.ts';
import { ear } from './heard.ts';

function keyboardWith(bindings = DEFAULT_BINDINGS) {
  const heard = ear();
  const keyboard = new Keyboard(heard, () => bindings);
  /** `+Code` presses, `*Code` repeats and `-Code` releases. */
  const type = (strokes) => {
    for (const stroke of strokes.split(' ')) {
      if (stroke[0] === '-') keyboard.release(stroke.slice(1));
      else keyboard.press(stroke.slice(1), stroke[0] === '*');
    }
    return heard.take();
  };
  return { keyboard, heard, type };
}

test('arrows and WASD both steer', () => {
  const { type } = keyboardWith();
  const ways = ['Keys up', 'Keys left', 'Keys down', 'Keys right'];
  expect(type('+ArrowUp +ArrowLeft +ArrowDown +ArrowRight')).toEqual(ways);
  expect(type('+KeyW +KeyA +KeyS +KeyD')).toEqual(ways);
});

test('the newest held key counts, and releasing it falls back to the one still held', () => {
  const { type } = keyboardWith();
  expect(type('+ArrowUp +ArrowLeft +ArrowDown')).toEqual(['Keys up', 'Keys left', 'Keys down']);
  expect(type('-ArrowLeft')).toEqual([]);
  expect(type('-ArrowDown')).toEqual(['Keys up again']);
  expect(type('-ArrowUp')).toEqual([]);
});

test('a key that repeats while held counts once', () => {
  const { type } = keyboardWith();
  expect(type('+ArrowUp *ArrowUp *ArrowUp +KeyP *KeyP -KeyP')).toEqual(['Keys up', 'pause down', 'pause up']);
});

test('players at one keyboard fall back only to keys of their own', () => {
  const { keyboard, type } = keyboardWith();
  keyboard.claimed = ['WASD', 'IJKL', 'Number pad'];
  expect(type('+KeyW +KeyJ +KeyD +Numpad2')).toEqual([
    'WASD up',
    'IJKL left',
    'WASD right',
    'Number pad down',
  ]);
  expect(type('-KeyD -KeyJ +KeyT')).toEqual(['WASD up again']);
});

test('losing the focus lets go of everything, and steers nowhere', () => {
  const { keyboard, heard, type } = keyboardWith();
  type('+ArrowUp +ArrowLeft +KeyR');
  keyboard.releaseAll();
  keyboard.repeatHeld();
  expect(heard.take()).toEqual(['rewind up']);
});

test('keys that mean nothing are left to the browser, a missing code among them', () => {
  const { keyboard, heard } = keyboardWith();
  expect(['F5', 'Tab', ''].map((code) => keyboard.press(code, false))).toEqual([false, false, false]);
  expect(heard.take()).toEqual([]);
});

test('binding a key that is in use exchanges the two', () => {
  const { type } = keyboardWith(rebind(DEFAULT_BINDINGS, 'up', 1, 'KeyC'));
  expect(type('+KeyC +KeyW')).toEqual(['Keys up', 'camera down']);
});

test('clearing a key gives it to nothing else', () => {
  expect(rebind(DEFAULT_BINDINGS, 'up', 1, '')).toEqual({ ...DEFAULT_BINDINGS, up: ['ArrowUp', ''] });
});

test('no series of changes makes a key do two things, or alters the defaults', () => {
  const defaults = structuredClone(DEFAULT_BINDINGS);
  const code = fc.constantFrom('', 'KeyQ', 'KeyW', 'KeyP', 'ArrowUp');
  const change = fc.tuple(fc.constantFrom(...CONTROLS), fc.nat(1), code);
  const holds = fc.property(fc.array(change), (changes) => {
    const bindings = changes.reduce((each, next) => rebind(each, ...next), DEFAULT_BINDINGS);
    const keys = Object.values(bindings).flat().filter(Boolean);
    expect(new Set(keys).size).toBe(keys.length);
  });
  fc.assert(holds, { seed: 1 });
  expect(DEFAULT_BINDINGS).toEqual(defaults);
});

test('keys are labelled as on their caps', () => {
  const codes = ['KeyW', 'Digit1', 'Numpad8', 'ShiftLeft', 'ArrowUp'];
  expect(codes.map(keyLabel)).toEqual(['W', '1', 'Numpad 8', 'Shift Left', '↑']);
});
