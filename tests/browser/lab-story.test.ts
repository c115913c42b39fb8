import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { drop, noticeShown, pick, tune } from './hands.ts';
import { countPixels, expectAccessible, openGame, pixelsOf, SITE, stateOf, until } from './harness.ts';
import {
  clickOnMaze,
  control,
  copied,
  downloaded,
  labButton,
  menu,
  openLab,
  press,
  shownIn,
  stateAt,
  tuningOf,
} from './lab.ts';

const MAZE = { x: 220, y: 0, width: 340, height: 540 };
const inkyOf = ({ ghosts }) => ghosts.find(({ name }) => name === 'inky');
const cyanIn = async (page) =>
  countPixels(await pixelsOf(page, MAZE), (r, g, b) => r < 90 && g > 170 && b > 170);
const heatIn = async (page) =>
  countPixels(await pixelsOf(page, MAZE), (r, g, b) => r > 140 && g < 90 && b > 60);

test('see why Inky turned, change his mind, rewind, watch the other outcome, measure it and share it', async () => {
  const page = await openLab('pacman.invincible=true&speed=4&quality=light');
  await until(page, ({ tick }) => tick > 1200);
  await page.keyboard.press('KeyP');
  await until(page, ({ paused }) => paused);
  expect(await page.locator('dialog').count()).toBe(0);
  const first = await stateAt(page, 1200);

  // Pac-Man has stopped at (6, 23), facing left, so Inky doubles the line from Blinky to (4, 23).
  await clickOnMaze(page, inkyOf(first));
  await page.getByText('Doubles the line from Blinky').waitFor();
  const exits = page.locator('.fork').first().locator('> :not(:first-child)');
  const distances = (await exits.allTextContents()).map((text) => Number(text.slice(2)));
  expect(distances.length).toBeGreaterThan(1);
  expect(await page.locator('.fork mark').first().textContent()).toContain(Math.min(...distances).toFixed(1));
  const thoughtOfInky = page.evaluate(
    () => new Promise((heard) => window.ghostlight.app.client.on('thoughts', (all) => heard(all[2]))),
  );
  await tune(page, 'game.speed', 2);
  const blinky = first.ghosts[0];
  expect((await thoughtOfInky).target).toEqual({
    x: 8.5 - Math.floor(blinky.x),
    y: 46.5 - Math.floor(blinky.y),
  });
  const drawn = await cyanIn(page);
  for (const overlay of ['Targets', 'Why', 'Paths']) await press(page, overlay);
  await expect.poll(() => cyanIn(page)).toBeLessThan(drawn - 50);
  const bare = await cyanIn(page);
  await page.getByText('Last choice').hover();
  await expect.poll(() => cyanIn(page)).toBeGreaterThan(bare + 50);

  await menu(page, 'Brain').selectOption('Pincer');
  await page.locator('.mind').getByText('cuts off').waitFor();
  expect(await control(page, 'inky.lookAhead').isVisible()).toBe(false);

  await page.keyboard.down('KeyR');
  await until(page, ({ tick }) => tick < 700);
  await page.keyboard.up('KeyR');
  await press(page, 'Play');
  await until(page, ({ tick, paused }) => tick > 1200 && !paused);
  const second = await stateAt(page, 1200);
  expect(second.ghosts[0]).toEqual(blinky);
  expect(inkyOf(second)).not.toEqual(inkyOf(first));

  await press(page, 'Copy to every ghost');
  await press(page, 'Game');
  await page.getByLabel('Invincible', { exact: true }).uncheck();
  await expect.poll(() => shownIn(menu(page, 'Preset'))).toBe('Pack hunt');
  const cold = await heatIn(page);
  await press(page, 'Trials');
  await menu(page, 'Games').selectOption('100');
  await press(page, 'Run trials');
  await page.getByRole('heading', { name: 'Harder' }).waitFor();
  await expect.poll(() => heatIn(page)).toBeGreaterThan(cold + 500);
  await expectAccessible(page);

  const words = (await copied(page, 'Command')).split(' ').slice(1);
  const { summary } = JSON.parse(execFileSync('node', ['dist/cli/ghostlight.js', ...words, '--json']));
  const tuned = (name) =>
    page.getByRole('rowheader', { name, exact: true }).locator('xpath=following-sibling::td[1]').innerText();
  const percent = (rate) => `${(rate * 100).toFixed(1)}%`;
  const { value, low, high } = summary.clearRate;
  expect(await tuned('Clear rate')).toBe(`${percent(value)}\n${percent(low)} to ${percent(high)}`);
  expect(await tuned('Score')).toContain(Math.round(summary.score.value).toLocaleString('en'));
  expect(await tuned('Inky')).toBe(String(summary.catches.inky));

  expect(await copied(page, 'Result')).toMatch(
    new RegExp(`^Harder: .* ${Math.round(value * 100)} of 100 games against “Pack hunt”.*#preset=`),
  );

  await tune(page, 'inky.speed', 1.1);
  await page.getByText('has changed since these trials').waitFor();
  await press(page, 'Share');
  await page.getByLabel('Preset name').fill('Inky’s revenge');
  const link = await copied(page, 'Link');
  const shared = { ...(await tuningOf(page)), 'game.speed': 1 };
  await page.close();

  const friend = await openGame(link.replace(SITE, ''));
  await noticeShown(friend, 'Inky’s revenge');
  await until(friend, ({ paused }) => paused);
  expect(await tuningOf(friend)).toEqual(shared);
  expect(await shownIn(menu(friend, 'Preset'))).toBe('Inky’s revenge');
});

test('a lost game is dragged back and handed to a bot, and its replay is watched and taken over', async () => {
  const page = await openLab('speed=8&ghosts.mode=chase');
  const end = await until(page, ({ phase }) => phase === 'lost');
  await expect.poll(() => page.locator('.marks .death').count()).toBe(3);
  await press(page, 'Share');
  const replay = await downloaded(page, 'Save replay');

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const { x, y, width, height } = await timeline.boundingBox();
  await page.mouse.move(x + width - 7, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await until(page, ({ tick }, half) => Math.abs(tick - half) < 20, end.tick / 2);
  await page.locator('dialog').waitFor({ state: 'detached' });

  const deathTick = await page.evaluate(() => window.ghostlight.app.client.marks[0].tick);
  const moves = { Home: 0, ArrowRight: 60, 'Shift+ArrowLeft': 59, PageDown: deathTick - 120 };
  for (const [key, tick] of Object.entries(moves)) {
    await timeline.press(key);
    await until(page, (state, tick) => state.tick === tick, tick);
  }
  await press(page, 'One tick');
  await until(page, (state, tick) => state.tick === tick, deathTick - 119);
  await page.getByRole('button', { name: 'Rewind' }).hover();
  await page.mouse.down();
  await until(page, ({ tick }) => tick === 0);
  await page.mouse.up();

  await tune(page, 'pacman.invincible', true);
  await menu(page, 'Playback speed').selectOption('2');
  await menu(page, 'Who steers').selectOption('casual');
  await press(page, 'Play');
  await until(page, ({ score }, standing) => score > standing + 100, end.score);
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => shownIn(menu(page, 'Who steers'))).toBe('You steer');

  await drop(page, 'dropped.json', replay.replace('"seed":1', '"seed":2'));
  await noticeShown(page, 'This replay is damaged');
  await pick(labButton(page, 'Open replay'), 'picked.json', replay);
  expect(await until(page, ({ phase }) => phase === 'lost')).toMatchObject({
    tick: end.tick,
    ghosts: end.ghosts,
  });
  expect(await control(page, 'pacman.invincible').locator('input').isChecked()).toBe(false);

  await drop(page, 'dropped.json', replay);
  await until(page, ({ phase }) => phase !== 'lost');
  await stateAt(page, 130);
  await press(page, 'Take over');
  await until(page, ({ paused }) => !paused);
  await menu(page, 'Who steers').waitFor();
  expect((await stateOf(page)).tick).toBeGreaterThanOrEqual(130);
});
