import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { checksum } from '../../src/replay/file.ts';
import { drop, noticeShown, pick, tune } from './hands.ts';
import { expectAccessible, newProfile, openGame, SITE, stateOf, until } from './harness.ts';
import { control, downloaded, labButton, menu, openLab, press, shownIn, tuningOf } from './lab.ts';

const PRESET = readFileSync('tests/fixtures/version-1.preset.json', 'utf8');

test('a slider stops Blinky, and the arrows steer after every kind of control', async () => {
  const asked = [];
  const prepare = (page) => page.on('request', (request) => asked.push(request.url()));
  const page = await openGame('?play&seed=1&pacman.invincible=true', { prepare });
  await until(page, ({ phase }) => phase === 'playing');
  expect(asked.filter((url) => url.includes('/lab-'))).toEqual([]);
  await page.keyboard.press('Backquote');

  const speed = control(page, 'blinky.speed');
  await speed.locator('.lil-slider').click({ position: { x: 0.5, y: 10 } });
  await speed.getByRole('button', { name: 'Reset Speed' }).waitFor();
  await page
    .locator('.help-line')
    .getByText("Multiplies the level's speed for this ghost. On this level: 0.0 tiles/s. Default: 1.")
    .waitFor();
  const stopped = await stateOf(page);
  const later = await until(page, ({ tick }, then) => tick > then + 30, stopped.tick);
  expect(later.ghosts[0]).toMatchObject({ x: stopped.ghosts[0].x, y: stopped.ghosts[0].y });

  const touches = [
    () => {},
    () => speed.locator('input').click(),
    () => menu(page, 'Scatter corner').press('Home'),
    () => control(page, 'blinky.plays').locator('input').dblclick(),
    () => press(page, 'Graph'),
  ];
  for (const [index, touch] of touches.entries()) {
    await touch();
    await page.keyboard.press(index % 2 ? 'ArrowLeft' : 'ArrowRight');
    await until(page, ({ pacman }, dir) => pacman.dir === dir, index % 2 ? 'left' : 'right');
  }
  expect(await tuningOf(page)).toMatchObject({ 'blinky.speed': 0, 'blinky.corner': 'top-right' });

  await speed.getByRole('button', { name: 'Reset Speed' }).click();
  await until(page, ({ ghosts: [{ x, y }] }, was) => x !== was.x || y !== was.y, stopped.ghosts[0]);
  const labels = () => page.locator('.lil-name:visible').allTextContents();
  expect(await labels()).toEqual(['Brain', 'Speed', 'Randomness', 'Scatter corner', 'Plays']);
  await tune(page, 'blinky.brain', 'clyde');
  await expect
    .poll(labels)
    .toEqual(['Brain', 'Speed', 'Shy radius', 'Randomness', 'Scatter corner', 'Plays']);
  expect(await shownIn(menu(page, 'Brain'))).toBe('Clyde: shy');
  await expectAccessible(page);

  await press(page, 'Game');
  await page.getByLabel('Jump to level').fill('7');
  await page.keyboard.press('Enter');
  await until(page, ({ level }) => level === 7);
  await expectAccessible(page);
  await press(page, 'Share');
  const changes = () => page.locator('.changes li:visible').allTextContents();
  expect(await changes()).toEqual(['InvincibleOn', 'Blinky’s brainClyde: shy']);
  await press(page, 'Brutal');
  await expect.poll(() => shownIn(menu(page, 'Preset'))).toBe('Brutal');
  await press(page, 'Reset');
  await expect.poll(() => page.locator('.lil-controller.changed').count()).toBe(0);
  expect(await changes()).toEqual([]);
  await menu(page, 'Preset').selectOption('Custom: 2 changes');
  await expect
    .poll(() => tuningOf(page))
    .toMatchObject({ 'blinky.brain': 'clyde', 'pacman.invincible': true });
  const unexplained = '#lab :is(button, input, select):not([data-help], [data-help] *, .lil-title)';
  expect(await page.locator(unexplained).evaluateAll((all) => all.map((each) => each.outerHTML))).toEqual([]);
});

test('presets are saved in two tabs, exported and imported, and their names stay text', async () => {
  const profile = await newProfile({ viewport: { width: 700, height: 480 } });
  const names = ['<img src=x onerror="throw 1">', 'Second'];
  const tabs = [];
  for (const index of names.keys()) {
    const tab = await profile.newPage();
    await tab.goto(`${SITE}?panel&inky.speed=${2 + index}`);
    await press(tab, 'Share');
    tabs.push(tab);
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.getByLabel('Preset name').fill(names[index]);
    await press(tab, 'Save');
  }
  const [page, other] = tabs;
  const own = () => page.locator('optgroup[label=Yours] option').allTextContents();
  await expect.poll(own).toEqual(names);
  await other.close();

  const exported = await downloaded(page, 'Export');
  expect(JSON.parse(exported)).toMatchObject({ name: names[0], tuning: { 'inky.speed': 2 } });
  await press(page, 'Delete');
  expect(await own()).toEqual(['Second']);
  await drop(page, 'dropped.json', PRESET);
  await expect.poll(() => tuningOf(page)).toMatchObject({ 'inky.brain': 'pincer', 'inky.speed': 1.15 });
  await pick(labButton(page, 'Import'), 'picked.json', exported);
  await noticeShown(page, `Imported the preset “${names[0]}”`);
  await expect.poll(() => tuningOf(page)).toMatchObject({ 'inky.brain': 'inky', 'inky.speed': 2 });

  await page.reload();
  await expect.poll(own).toEqual([names[0], 'Inky’s revenge', 'Second']);
});

test('bad replays, presets and links are refused, and the game goes on as it was', async () => {
  const page = await openLab('inky.speed=2&pacman.invincible=true');
  const before = await tuningOf(page);
  await press(page, 'Share');
  const packed = (text) => deflateSync(text).toString('base64url');
  const follow = (text) =>
    page.evaluate((hash) => Object.assign(location, { hash }) && null, `preset=${text}`);
  const game = { rules: 'arcade', extras: [], maze: { name: 'nowhere' }, seed: 1, level: 1 };
  const replay = JSON.parse(await downloaded(page, 'Save replay'));
  const endless = { ...replay.game, ticks: 2 ** 31 };
  const signed = { ...replay, game: endless, checksums: { ...replay.checksums, game: checksum(endless) } };
  const refusals = {
    'not a replay, or it is damaged or cut short': () =>
      drop(page, 'dropped.json', JSON.stringify(replay).slice(0, -50)),
    'at most 16 MB': () => pick(labButton(page, 'Open replay'), 'picked.json', ' '.repeat(2 ** 24 + 1)),
    'at most 24 hours': () => drop(page, 'dropped.json', JSON.stringify(signed)),
    'not a preset, or it is damaged or cut short': () => drop(page, 'dropped.json', PRESET.slice(0, 100)),
    'at most 256 kB': () => pick(labButton(page, 'Import'), 'picked.json', PRESET + ' '.repeat(2 ** 20)),
    'inky.speed must be a number from 0 to 3': () =>
      pick(labButton(page, 'Import'), 'picked.json', PRESET.replace('1.15', '15')),
    'This link is damaged': () => follow(packed(PRESET).slice(0, -20)),
    'more than 1 MB': () => follow(packed(Buffer.alloc(100 * 2 ** 20, ' '))),
    'no maze called "nowhere"': () => follow(packed(JSON.stringify({ ...JSON.parse(PRESET), game }))),
  };
  for (const [message, attempt] of Object.entries(refusals)) {
    await attempt();
    await noticeShown(page, message);
  }
  expect(await tuningOf(page)).toEqual(before);
  expect(await page.locator('optgroup[label=Yours]').count()).toBe(0);
});

test('on a phone the lab leaves the maze in view, explains by touch, and cancels trials', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await openLab('pacman.invincible=true', phone);
  const rowsInView = () =>
    page.evaluate(() => {
      const rows = new Set();
      for (let y = 0; y < innerHeight; y += 2) {
        const spot =
          document.elementFromPoint(195, y).closest('#stage') && window.ghostlight.app.stage.pick(195, y);
        if (spot) rows.add(Math.floor(spot.y));
      }
      return rows.size;
    });
  await expect.poll(rowsInView).toBe(31);
  await control(page, 'blinky.randomness').getByText('Randomness').tap();
  await page.locator('.help-line').getByText('The share of junctions').waitFor();

  await press(page, 'Trials');
  await menu(page, 'Bot').selectOption('expert');
  await press(page, 'Run trials');
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await until(page, ({ tick }, then) => tick > then + 60, (await stateOf(page)).tick);
  await press(page, 'Cancel');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole('button', { name: 'Run trials' }).waitFor();

  await press(page, 'Share');
  await expectAccessible(page);
  await press(page, 'Share');
  await page.getByLabel('Preset name').waitFor({ state: 'hidden' });
});
