import { expect, test } from 'vitest';
import { listenToSwipes } from '../../src/input/swipes.ts';
import { ear } from './heard.ts';

/** What is heard of a pointer that goes down at the origin and moves through `points`, without lifting. */
function stroke(pointerType, ...points) {
  const [surface, heard] = [new EventTarget(), ear()];
  listenToSwipes(surface, heard);
  [[0, 0], ...points].forEach(([clientX, clientY], index) => {
    const event = new Event(index === 0 ? 'pointerdown' : 'pointermove');
    surface.dispatchEvent(Object.assign(event, { pointerId: 1, pointerType, clientX, clientY }));
  });
  return heard.take();
}

test('a swipe is decided while the finger moves, and a long one counts once', () => {
  expect(stroke('touch', [20, 5], [60, 10], [200, 30])).toEqual(['Touch right']);
});

test('one stroke can turn corners', () => {
  expect(stroke('touch', [0, -30], [-30, -35], [-32, 0])).toEqual(['Touch up', 'Touch left', 'Touch down']);
});

test('a tap that slips a little, and a mouse, steer nothing', () => {
  expect([...stroke('touch', [4, 6]), ...stroke('mouse', [90, 0])]).toEqual([]);
});
