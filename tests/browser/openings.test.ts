import { expect, test } from 'vitest';
import { buttonOf, menuShown, noticeShown, paste, press } from './hands.ts';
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

const drop = (page, name, text) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );

async function pick(page, name, text) {
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    buttonOf(page, 'Open a file').click(),
  ]);
  await picker.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a maze that is chosen, dropped or pasted is shown, and then plays', async () => {
  const page = await openGame('?speed=0.1');
  async function start(label, dots) {
    await page.locator('option:checked', { hasText: label }).waitFor({ state: 'attached' });
    await press(page, 'Enter');
    await until(page, ({ dotsLeft, paused }, all) => !paused && dotsLeft === all, dots);
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  }
  await buttonOf(page, 'New Game').click();
  await pick(page, 'Chosen.txt', `\uFEFF${ring(5).replaceAll('\n', '\r\n')}`);
  await start('Opened: Chosen', 11);
  await drop(page, 'Dropped.lay', ring(6));
  await start('Opened: Dropped', 13);
  await paste(page, ring(7));
  await start('Opened', 15);
});

test('a bad or oversized maze gets its cause, and the game in progress is untouched', async () => {
  const page = await openGame('?play&ghosts.count=0');
  const { pacman, score, dotsLeft } = await until(page, (state) => state.pacman.x === 6.5);
  await drop(page, 'typo.txt', ring(5).replace('P.', 'P?'));
  await noticeShown(page, /typo.txt was not opened. Line 4, column 3: .*"\?"/);
  await drop(page, 'huge.txt', '#'.repeat(2_000_000));
  await noticeShown(page, /huge.txt was not opened.*1 MB/);
  await paste(page, 'Dear reader,');
  await noticeShown(page, 'The pasted text was not opened');
  expect(await stateOf(page)).toMatchObject({ pacman, score, dotsLeft, paused: false });
  expect(await page.getByRole('dialog').count()).toBe(0);

  // A good one waits on the New Game screen, from which the way back leads to the same game.
  await paste(page, ring(5));
  await menuShown(page, 'New Game');
  await press(page, 'Escape Escape');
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
