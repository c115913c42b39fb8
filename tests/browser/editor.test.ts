import { expect, test } from 'vitest';
import { grid } from '../maze/samples.ts';
import {
  click,
  downloaded,
  drag,
  enterEditor,
  expectStatus,
  nameField,
  placeOf,
  rename,
  resize,
  startFrom,
} from './editing.ts';
import { A, B, DOWN, handle, plugIn, START, tap, X, Y } from './gamepad.ts';
import { goTo, menuShown, paste, press } from './hands.ts';
import { countPixels, expectAccessible, newProfile, pixelsOf, until } from './harness.ts';

/** Right of the panel, where the maze stands in 3D. */
const SCENE = { x: 780, y: 0, width: 180, height: 600 };
const BLOCK = grid('name: Block', '#######', '#.P.###', '#######', '#######', '#######');

const isWall = (red, _green, blue) => blue > 200 && red < 150;
const isProblem = (red, green, blue) => red > 220 && green < 110 && blue < 130;
const restsOn = ({ pacman }, [x, y]) => pacman.x === x && pacman.y === y;
const openEditor = async (options = {}) => enterEditor(await (await newProfile(options)).newPage());

test('a maze is drawn with the mouse, played, shared, and reopened by a friend', async () => {
  const page = await openEditor();
  await resize(page, 13, 9);
  await startFrom(page, 'Solid wall');
  await resize(page, 13, 9, '0');
  await rename(page, 'Ring');
  await expectStatus(page, '13 × 9, 9 dots, 0 energizers, 0 ghosts');
  const wallPixels = async () => countPixels(await pixelsOf(page, SCENE), isWall);
  const oneCorridor = await wallPixels();

  // The mirror draws the right half.
  await click(page, 'Dots');
  await drag(page, [2, 6], [2, 2], [6, 2]);
  await expectStatus(page, '24 dots');
  await expect.poll(wallPixels).toBeGreaterThan(oneCorridor * 1.2);
  await click(page, 'Energizer');
  await drag(page, [2, 2]);
  await click(page, 'Pac-Man');
  await drag(page, [6, 6]);
  await expectStatus(page, '21 dots, 2 energizers');

  await press(page, 't');
  for (const [corner, turn] of [
    [[2.5, 6.5], 'ArrowUp'],
    [[2.5, 2.5], 'ArrowRight'],
    [[10.5, 2.5], 'ArrowDown'],
    [[10.5, 6.5], 'ArrowLeft'],
  ]) {
    await until(page, restsOn, corner);
    await press(page, turn);
  }
  await until(page, ({ level, score }) => level === 2 && score >= 21 * 10 + 2 * 50);
  await press(page, 't');
  await click(page, 'Undo');
  await expectStatus(page, '22 dots, 2 energizers');
  await click(page, 'Redo');

  const drawn = await downloaded(page);
  const wall = '#############';
  const sides = '##.#######.##';
  expect(drawn).toMatchObject({
    name: 'ring.txt',
    grid: grid(wall, wall, '##o.......o##', sides, sides, sides, '##....P....##', wall, wall),
  });
  await click(page, 'Share');
  const link = await page.getByLabel('Link').inputValue();
  await page.close();

  const friend = await (await newProfile()).newPage();
  await friend.goto(link);
  await click(friend, 'Start Arcade');
  expect(await until(friend, restsOn, [2.5, 6.5])).toMatchObject({ dotsLeft: 23 - 4, ghosts: [] });
  await friend.goto(link);
  await click(friend, 'Edit');
  expect(await downloaded(friend)).toEqual(drawn);
});

test('the keyboard alone draws, finds a problem on its cell and mends it, and work survives a reload', async () => {
  const page = await openEditor();
  await paste(page, BLOCK);
  await expectStatus(page, '7 × 5, 2 dots');
  await press(page, 'd ArrowDown ArrowDown');
  await page.keyboard.down('Space');
  await press(page, 'ArrowRight ArrowRight');
  await page.keyboard.up('Space');
  await expectStatus(page, 'Row 4, column 2: Pac-Man cannot reach this dot. (2 more)');
  const { x, y } = await placeOf(page, [2, 3]);
  const cell = { x: x - 32, y: y - 32, width: 64, height: 64 };
  const redPixels = async () => countPixels(await pixelsOf(page, cell), isProblem);
  expect(await redPixels()).toBeGreaterThan(200);
  await expectAccessible(page);

  // A maze with a problem is not tried. The cursor goes to the problem instead.
  await press(page, 't');
  await page.getByText('This maze cannot be played yet').waitFor();
  await press(page, 'ArrowUp Space');
  await expectStatus(page, '7 × 5, 6 dots');
  await press(page, 'Control+z');
  await expectStatus(page, 'cannot reach');

  await enterEditor(page);
  expect(await nameField(page).inputValue()).toBe('Block');
  expect((await downloaded(page)).grid).toBe(grid('#######', '#.P.###', '#######', '#...###', '#######'));
});

test('a gamepad picks a tool, paints, undoes, tries the maze and leaves', async () => {
  const page = await (await newProfile()).newPage();
  await plugIn(page);
  await paste(await enterEditor(page), BLOCK);
  await expectStatus(page, '7 × 5, 2 dots');
  await tap(page, Y);
  await goTo(page, /Dots/, () => tap(page, DOWN));
  await tap(page, A, Y, DOWN);
  await handle(page, { button: A, pressed: true });
  await tap(page, DOWN);
  await handle(page, { button: A, pressed: false });
  await expectStatus(page, '4 dots');
  await tap(page, X);
  await expectStatus(page, '2 dots');

  await tap(page, START);
  await page.locator('#hud').waitFor();
  await tap(page, START);
  await menuShown(page, 'Paused');
  await goTo(page, /Quit|Edit/, () => tap(page, DOWN));
  await tap(page, A);
  await page.locator('.editor').waitFor();
  await tap(page, B);
  await page.getByRole('button', { name: 'Maze Editor' }).waitFor();
  expect(await page.locator('.editor').count()).toBe(0);
});

test('on a phone one finger paints, and two zoom without painting', async () => {
  const page = await openEditor({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const screen = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    const [start, end] = await Promise.all(
      [from, to].map((fingers) => Promise.all(fingers.map((cell) => placeOf(page, cell)))),
    );
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: start });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: end });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const cellWidth = async () => (await placeOf(page, [1, 0])).x - (await placeOf(page, [0, 0])).x;

  await startFrom(page, 'Blank');
  await expectStatus(page, `${26 * 29} dots`);
  await swipe([[3, 3]], [[3, 12]]);
  await expectStatus(page, `${26 * 29 - 2 * 10} dots`);

  const [before, drawn] = [await cellWidth(), await downloaded(page)];
  await swipe(
    [
      [10, 15],
      [16, 15],
    ],
    [
      [7, 15],
      [19, 15],
    ],
  );
  await expect.poll(cellWidth).toBeGreaterThan(before * 1.8);
  expect(await downloaded(page)).toEqual(drawn);
  await expectAccessible(page);
});

test('axe-core finds nothing in the editor or its dialogs', async () => {
  const page = await openEditor({ viewport: { width: 844, height: 390 } });
  await click(page, 'Save');
  await expectAccessible(page);
  for (const dialog of ['New/Open', 'Size', 'Share']) {
    await click(page, dialog);
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page);
    await press(page, 'Escape');
  }
});
