import { expect, test } from 'vitest';
import { A, B, DOWN, handle, plugIn, RIGHT, START, tap } from './gamepad.ts';
import { buttonOf, goTo, headed, menuShown, noteHeadings, noticeShown, press, tune } from './hands.ts';
import { openGame, stateOf, until } from './harness.ts';

/** Waits for Pac-Man to stand on a tile's centre. */
const standing = (page, column, row) =>
  until(page, ({ pacman }, [x, y]) => pacman.x === x && pacman.y === y, [column + 0.5, row + 0.5]);

async function ticksPass(page, count) {
  const { tick } = await stateOf(page);
  return until(page, (state, end) => state.tick >= end, tick + count);
}

/** Each turn, and the tile where the next wall stops him. */
const ROUTE = `R 12 20, R 12 23, L 21 23, L 21 1, L 15 1, L 15 5, R 1 5, R 1 1, R 12 1, R 12 5, L 26 5, L 26 1, L 15 1,
  L 15 5, L 26 5, R 26 8, R 21 8, L 21 26, L 26 26, R 26 29, R 1 29, R 1 26, R 6 26, L 6 1, L 1 1, L 1 8, L 6 8`;

test('over the shoulder, real keys clear a long route by relative turns', async () => {
  const page = await openGame('?play&camera=shoulder&ghosts.count=0&speed=0.1');
  await until(page, () => true);
  // Up cancels the left turn. The other two wait together for their junctions.
  await press(page, 'ArrowLeft ArrowUp ArrowRight ArrowLeft');
  await tune(page, 'game.speed', 5);
  await standing(page, 1, 20);

  // The next corner also goes left, but a key that is held and repeats makes one turn.
  await page.keyboard.down('ArrowLeft');
  await standing(page, 1, 23);
  await page.keyboard.down('ArrowLeft');
  expect((await ticksPass(page, 120)).pacman).toEqual({ x: 1.5, y: 23.5, dir: 'down' });
  await page.keyboard.up('ArrowLeft');
  await press(page, 'ArrowDown');
  await standing(page, 1, 20);

  for (const leg of ROUTE.split(',')) {
    const [turn, column, row] = leg.trim().split(' ');
    await press(page, turn === 'L' ? 'ArrowLeft' : 'KeyD');
    await standing(page, Number(column), Number(row));
  }
  expect((await stateOf(page)).dotsLeft).toBeLessThan(244 / 3);

  await press(page, 'KeyC ArrowDown');
  await standing(page, 6, 26);
});

test('three players steer at once on one keyboard, and share the view from above', async () => {
  const page = await openGame('?play&rules=versus&camera=shoulder&speed=0.1&pacman.invincible=true');
  await until(page, () => true);
  await noteHeadings(page);
  for (const key of ['ArrowDown', 'KeyA', 'KeyI']) await page.keyboard.down(key);
  await tune(page, 'game.speed', 2);
  await headed(page, 'pacman down', 'blinky left', 'pinky up');
  expect((await stateOf(page)).ghosts.map(({ mode }) => mode)).toEqual(['steered', 'steered']);
  await press(page, 'KeyC');
  await noticeShown(page, 'share the view');
});

test('a lone player takes a ghost in the lobby, and the rematch moves them on to Pac-Man', async () => {
  const page = await openGame('?rules=versus&maze=pocket&seed=1&speed=8&pacman.invincible=true');
  await buttonOf(page, 'New Game').click();
  await buttonOf(page, 'Choose seats').click();
  await press(page, 'KeyT KeyG KeyG KeyH');
  expect(await page.locator('.who').allTextContents()).toEqual(['Computer', 'Computer', 'TFGH']);
  await press(page, 'Enter');
  await menuShown(page, 'Pac-Man won');
  expect(await page.evaluate(() => window.ghostlight.app.client.setup.steered)).toEqual(['pinky']);
  await buttonOf(page, 'Rotate Seats').click();
  await page.locator('#hud').getByRole('img', { name: 'Pac-Man' }).waitFor();
  const now = await page.evaluate(() => [
    window.ghostlight.app.client.pilot,
    window.ghostlight.app.client.setup.steered,
  ]);
  expect(now).toEqual([null, []]);
});

test('a gamepad works the menus, claims a seat, steers, pauses, and pauses by going', async () => {
  const page = await openGame('?pacman.invincible=true&ghosts.frightTime=0', { prepare: plugIn });
  await goTo(page, /New Game/, () => tap(page, DOWN));
  await tap(page, A);
  await menuShown(page, 'New Game');
  await tap(page, DOWN, RIGHT, A, START, A);
  expect(await page.locator('.who').allTextContents()).toEqual(['Gamepad 2', 'Computer', 'Computer']);
  await tap(page, START);
  await page.locator('#hud').waitFor();
  await standing(page, 6, 23);
  await handle(page, { axes: [0.3, 0.9] });
  await standing(page, 6, 26);
  await handle(page, { axes: [0, 0] });

  await tap(page, START);
  await menuShown(page, 'Paused');
  await tap(page, B);
  await until(page, ({ paused }) => !paused);
  await handle(page, { connected: false });
  await until(page, ({ paused }) => paused);
  await noticeShown(page, 'Gamepad 2 was disconnected');
});

test('swipes steer while the finger is down, scroll nothing, and the buttons take taps', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await openGame('?ghosts.count=0&speed=3', phone);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await buttonOf(page, 'Play').tap();
  await page.locator('#hud').waitFor();
  await standing(page, 6, 23);
  // It starts on the HUD: a swipe counts anywhere.
  await touch('touchStart', { x: 200, y: 60 });
  await touch('touchMove', { x: 205, y: 120 });
  await standing(page, 6, 26);
  await touch('touchMove', { x: 140, y: 125 });
  await standing(page, 1, 26);
  await touch('touchEnd');
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

  await buttonOf(page, 'Mute').tap();
  await buttonOf(page, 'Unmute').waitFor();
  await buttonOf(page, 'Pause').tap();
  await until(page, ({ paused }) => paused);
  await buttonOf(page, 'Quit').tap();
  await menuShown(page, 'Title screen');
});
