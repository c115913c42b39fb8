import { readFileSync } from 'node:fs';
import { openGame, until } from './harness.ts';

export const labButton = (page, name) => page.locator('#lab').getByRole('button', { name, exact: true });
export const press = (page, name, options = {}) => labButton(page, name).click(options);
export const menu = (page, name) => page.locator('#lab').getByRole('combobox', { name, exact: true });
export const shownIn = (select) => select.evaluate(({ selectedOptions }) => selectedOptions[0].text);
export const control = (page, key) => page.locator(`[data-key="${key}"]`);
export const tuningOf = (page) => page.evaluate(() => window.ghostlight.app.client.tuning);

export async function openLab(address, options = {}) {
  const page = await openGame(`?play&panel&seed=1&${address}`, options);
  await page.locator('#lab .panel').waitFor();
  return page;
}

/** Pauses at a tick that has been played. */
export async function stateAt(page, tick) {
  await page.evaluate((tick) => window.ghostlight.app.client.seek(tick), tick);
  return until(page, (state, tick) => state.paused && state.tick === tick, tick);
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Presses a Copy button, and gives the text that it then shows. */
export async function copied(page, name) {
  await press(page, `Copy ${name.toLowerCase()}`);
  return page.getByRole('textbox', { name, exact: true }).inputValue();
}

/** Clicks the point of the page that shows a place in the maze. */
export async function clickOnMaze(page, place) {
  const point = await page.waitForFunction(({ x, y }) => {
    for (let top = 0; top < innerHeight; top += 3) {
      for (let left = 0; left < innerWidth; left += 3) {
        const spot = window.ghostlight.app.stage.pick(left, top);
        if (spot && Math.hypot(spot.x - x, spot.y - y) < 0.3) return [left, top];
      }
    }
  }, place);
  await page.mouse.click(...(await point.jsonValue()));
}
