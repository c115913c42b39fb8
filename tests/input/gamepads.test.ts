import { expect, onTestFinished, test, vi } from 'vitest';
import { Gamepads, padSlots } from '../../src/input/gamepads.ts';
import { ear } from './heard.ts';

const pad = ({ axes = [0, 0], down = [] } = {}) => ({
  axes,
  connected: true,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
});

function reader() {
  const heard = ear();
  const gamepads = new Gamepads(heard);
  return (pads, nowMs = 0) => {
    gamepads.read(pads, nowMs);
    return heard.take();
  };
}

test('a stick has a dead zone, and then its dominant axis counts', () => {
  const read = reader();
  expect(read([pad({ axes: [0.3, -0.3] })])).toEqual([]);
  expect(read([pad({ axes: [0.5, -0.8] })])).toEqual(['Gamepad 1 up']);
  expect(read([pad({ axes: [-0.9, -0.2] })])).toEqual(['Gamepad 1 left']);
});

test('a stick that trembles on the diagonal or at the dead zone’s rim presses once', () => {
  const read = reader();
  const trembles = [0.71, 0.69, 0.72, 0.68].map((x) => [x, 1.4 - x]).concat([0.48, 0.52].map((x) => [x, 0]));
  expect(trembles.flatMap((axes) => read([pad({ axes })]))).toEqual(['Gamepad 1 right']);
});

test('the d-pad falls back to the button still held', () => {
  const read = reader();
  const heard = [[12], [12, 15], [12], []].flatMap((down) => read([pad({ down })]));
  expect(heard).toEqual(['Gamepad 1 up', 'Gamepad 1 right', 'Gamepad 1 up again']);
});

test('a held direction repeats for the menus only after a wait', () => {
  const read = reader();
  const heard = [0, 200, 450].map((nowMs) => read([pad({ down: [13] })], nowMs));
  expect(heard).toEqual([['Gamepad 1 down'], [], ['repeat down']]);
});

test('buttons count once for each press, and name their gamepad', () => {
  const read = reader();
  const pads = [pad({ down: [9] }), null, pad({ down: [0, 3] })];
  expect(read(pads)).toEqual(['Gamepad 1 start', 'Gamepad 3 confirm', 'camera down']);
  expect(read(pads)).toEqual([]);
  expect(read([pads[0], null, pad({ down: [3] })])).toEqual(['confirm up']);
});

test('a gamepad that goes is reported once, and stops rewinding and painting', () => {
  const read = reader();
  expect(read([pad({ down: [4] })])).toEqual(['rewind down']);
  expect(read([])).toEqual(['rewind up', 'confirm up', 'Gamepad 1 unplugged']);
  expect(read([])).toEqual([]);
});

test('a page that may not use gamepads has none', () => {
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('navigator', {
    getGamepads() {
      throw new DOMException('Forbidden', 'SecurityError');
    },
  });
  expect(padSlots()).toEqual([]);
});
