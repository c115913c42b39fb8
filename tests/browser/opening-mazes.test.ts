import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { grid, SAMPLES } from '../maze/samples.ts';
import { click, downloaded, enterEditor, expectStatus, nameField, startFrom } from './editing.ts';
import { paste } from './hands.ts';
import { newProfile, openGame, SITE, stateOf, until } from './harness.ts';

const SMALL = { viewport: { width: 640, height: 400 } };

const hall = (name, dots) =>
  grid(`name: ${name}`, '#########', `#P${'.'.repeat(dots).padEnd(6)}#`, '#########');
const fragmentOf = (bytes) => `#maze=${deflateSync(bytes).toString('base64url')}`;

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, text],
  );

async function choose(page, name, text) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open a file')]);
  await picker.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

const shownMaze = (page) => page.getByRole('combobox', { name: 'Maze' }).locator(':checked').textContent();

test('a maze is dropped, pasted or chosen, and plays', async () => {
  const page = await openGame('?quality=light', SMALL);
  await until(page, ({ tick }) => tick > 0);
  await drop(page, 'dropped.txt', SAMPLES.pacmancode.text);
  await expect.poll(() => shownMaze(page)).toContain('dropped');
  await paste(page, SAMPLES.classroom.text);
  await expect.poll(() => shownMaze(page)).toContain('Untitled maze');
  await choose(page, 'chosen.lay', `\uFEFF${SAMPLES.Berkeley.text.replaceAll('\n', '\r\n')}`);
  await expect.poll(() => shownMaze(page)).toContain('chosen');
  await click(page, 'Start Arcade');
  await page.locator('body[data-mode=game]').waitFor({ state: 'attached' });
  const { ghosts } = await until(page, ({ score }) => score > 0);
  expect(ghosts).toHaveLength(2);
});

test('a bad file or link is refused with its cause, and the game goes on', async () => {
  const page = await openGame('?play&quality=light&pacman.invincible=true', SMALL);
  const before = await until(page, ({ pacman }) => pacman.x === 6.5);
  const follow = (fragment) => page.evaluate((fragment) => location.assign(fragment), fragment);
  for (const [open, cause] of [
    [() => drop(page, 'odd.txt', grid('####', '#P?#')), /odd\.txt.*Line 2, column 3: "\?"/],
    [() => drop(page, 'huge.txt', '#'.repeat(2 ** 20 + 1)), /huge\.txt.*at most 1 MB/],
    [() => paste(page, grid('#'.repeat(257), '#P.#')), /pasted text.*at most 256 by 256/],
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
});

test("two tabs keep each other's mazes and drawings", async () => {
  const profile = await newProfile(SMALL);
  const [first, second] = [await profile.newPage(), await profile.newPage()];
  for (const page of [first, second]) await enterEditor(page);
  async function save(page, name, dots) {
    await paste(page, hall(name, dots));
    await expectStatus(page, `${dots} dots`);
    await click(page, 'Save');
  }
  await save(first, 'One', 2);
  await save(second, 'Two', 3);
  await save(first, 'Two', 4);
  await click(first, 'Keep both');

  await enterEditor(second);
  await expectStatus(second, '3 dots');
  await first.close();
  for (const [name, dots] of Object.entries({ One: 2, Two: 3, 'Two 2': 4 })) {
    await startFrom(second, name);
    await expectStatus(second, `${dots} dots`);
  }
});

test("a maze's name stays text wherever it is shown", async () => {
  const name = '<img src=x onerror=alert(1)> & "<b>';
  const page = await openGame(`?quality=light${fragmentOf(hall(name, 3))}`, SMALL);
  const expectText = async () => {
    await expect.poll(() => page.locator('body').textContent()).toContain(name);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  };
  await expectText();
  await click(page, 'Edit');
  await click(page, 'Save');
  await expectText();
  expect(await nameField(page).inputValue()).toBe(name);
  expect((await downloaded(page)).name).toBe('img-src-x-onerror-alert-1-b.txt');

  await enterEditor(page);
  await click(page, 'New/Open');
  await click(page, `Delete ${name}`);
  await expectText();
  await page.goto(SITE);
  await click(page, 'New Game');
  await expectText();
});
