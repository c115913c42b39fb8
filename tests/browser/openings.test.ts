import { expect, test } from 'vitest';
import { grid, SAMPLES } from '../maze/samples.ts';
import { fragmentOf } from './editing.ts';
import { buttonOf, drop, menuShown, paste, pick, press } from './hands.ts';
import { openGame, stateOf, until } from './harness.ts';

/** A ring of `2 * width + 1` dots, in the common notation. */
const ring = (width) =>
  [
    '#'.repeat(width + 2),
    `#${'.'.repeat(width)}#`,
    `#.${'#'.repeat(width - 2)}.#`,
    `#P${'.'.repeat(width - 1)}#`,
    '#'.repeat(width + 2),
  ].join('\n');

test('a maze that is chosen, dropped or pasted is shown, and then plays', async () => {
  const page = await openGame('?speed=0.1');
  async function start(label, dots) {
    await page.locator('option:checked', { hasText: label }).waitFor({ state: 'attached' });
    await press(page, 'Enter');
    await until(page, ({ dotsLeft, paused }, all) => !paused && dotsLeft === all, dots);
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  }
  await buttonOf(page, 'New Game').click();
  await pick(buttonOf(page, 'Open a file'), 'Chosen.txt', `\uFEFF${ring(5).replaceAll('\n', '\r\n')}`);
  await start('Opened: Chosen', 11);
  await drop(page, 'Dropped.lay', ring(6));
  await start('Opened: Dropped', 13);
  await paste(page, ring(7));
  await start('Opened', 15);
});

test('a bad file or link is refused with its cause, and the game goes on', async () => {
  const page = await openGame('?play&quality=light&ghosts.count=0');
  const before = await until(page, ({ pacman }) => pacman.x === 6.5);
  const follow = (fragment) => page.evaluate((fragment) => location.assign(fragment), fragment);
  for (const [open, cause] of [
    [() => drop(page, 'odd.txt', grid('####', '#P?#')), /odd\.txt.*Line 2, column 3: "\?"/],
    [() => drop(page, 'huge.txt', '#'.repeat(2 ** 20 + 1)), /huge\.txt.*at most 1 MB/],
    [() => paste(page, grid('#'.repeat(257), '#P.#')), /pasted text.*at most 256 by 256/],
    [() => paste(page, 'Dear reader,'), /pasted text was not opened/],
    [() => follow(fragmentOf(SAMPLES.common.text).slice(0, -9)), /link is damaged or cut short/],
    [() => follow(`#maze=${'A'.repeat(300_000)}`), /link is too long/],
    [() => follow(fragmentOf(Buffer.alloc(1e8))), /link holds more than 1 MB/],
    [() => follow(fragmentOf(grid('#####', '#P#.#'))), /Line 2, column/],
  ]) {
    await open();
    await expect.poll(() => page.locator('#notices > :last-child').textContent()).toMatch(cause);
  }
  const after = await stateOf(page);
  expect(after).toMatchObject({ paused: false, score: before.score, dotsLeft: before.dotsLeft });
  expect(after.tick).toBeGreaterThan(before.tick);
  expect(await page.getByRole('dialog').count()).toBe(0);

  // A good one waits on the New Game screen, from which the way back leads to the same game.
  await paste(page, ring(5));
  await menuShown(page, 'New Game');
  await press(page, 'Escape Escape');
  const { pacman, score, dotsLeft } = before;
  expect(await until(page, ({ paused }) => !paused)).toMatchObject({ pacman, score, dotsLeft });
});

test('the New Game screen offers a new maze every level', async () => {
  const page = await openGame('?seed=1');
  const dots = () => page.evaluate(() => [...window.ghostlight.app.client.board.maze.pellets]);
  await buttonOf(page, 'New Game').click();
  await page.getByRole('combobox', { name: 'Maze' }).selectOption('A new maze every level');
  await buttonOf(page, 'Start Arcade').click();
  await page.locator('#hud').waitFor();
  const first = await dots();
  await page.evaluate(() => window.ghostlight.app.client.jumpToLevel(2));
  await until(page, ({ level }) => level === 2);
  expect(await dots()).not.toEqual(first);
});
