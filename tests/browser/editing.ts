import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect } from 'vitest';
import { SITE } from './harness.ts';

export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const fragmentOf = (bytes) => `#maze=${deflateSync(bytes).toString('base64url')}`;
export const nameField = (page) => page.getByLabel('Name of the maze');

/** Loads the site afresh, and goes from the title into the editor. */
export async function enterEditor(page) {
  await page.goto(`${SITE}?quality=light`);
  await click(page, 'Maze Editor');
  await page.locator('.paper .overlay[viewBox]').waitFor();
  return page;
}

export const expectStatus = (page, words) =>
  expect.poll(() => page.locator('.editor .status').textContent()).toContain(words);

export async function startFrom(page, card) {
  await click(page, 'New/Open');
  await page.getByRole('dialog').getByText(card, { exact: true }).first().click();
}

export async function resize(page, width, height, ghosts = 'Any') {
  await click(page, 'Size');
  await page.getByLabel('Width').fill(`${width}`);
  await page.getByLabel('Height').fill(`${height}`);
  await page.getByLabel('Ghosts').selectOption(ghosts);
  await click(page, 'Apply');
}

export async function rename(page, name) {
  await nameField(page).fill(name);
  await page.keyboard.press('Enter');
}

/** Where a cell's middle is on the screen. */
export const placeOf = (page, [column, row]) =>
  page.locator('.paper .overlay').evaluate(
    (overlay, [column, row]) => {
      const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(overlay.getScreenCTM());
      return { x, y };
    },
    [column, row],
  );

/** Presses the mouse on the first cell, and drags it through the others. */
export async function drag(page, ...cells) {
  for (const cell of cells) {
    const { x, y } = await placeOf(page, cell);
    await page.mouse.move(x, y);
    if (cell === cells[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function downloaded(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Download')]);
  const text = readFileSync(await file.path(), 'utf8');
  return { name: file.suggestedFilename(), text, grid: text.split('\n\n')[1] };
}
