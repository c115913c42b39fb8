import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buttonOf, menuShown, noticeShown, playCorridor, press } from './hands.ts';
import { expectAccessible, newProfile, openGame, SITE, stateOf, until } from './harness.ts';

const withStorage = (items) => ({
  storageState: {
    cookies: [],
    origins: [
      {
        origin: new URL(SITE).origin,
        localStorage: Object.entries(items).map(([name, value]) => ({ name, value })),
      },
    ],
  },
});

/** Continues the saved game, and returns the state that it came back in, before the countdown ran. */
async function continueGame(page) {
  await until(page, () => true);
  await page.evaluate(() => {
    window.ghostlight.app.client.on('snapshot', ({ paused }) => {
      if (paused) window.cameBack ??= window.ghostlight.state();
    });
  });
  await buttonOf(page, 'Continue').click();
  return (await page.waitForFunction('window.cameBack')).jsonValue();
}

test('a browser with no back end gets a message', async () => {
  const page = await openGame('?play', { backend: 'none' });
  expect(await page.getByRole('alert').textContent()).toMatch(/cannot start.*WebGPU.*WebGL 2/);
  await expectAccessible(page);
});

test('a scene that fails to load gets a message, and Try Again works', async () => {
  const scene = '**/power-on-*.js';
  const page = await openGame('', { prepare: (page) => page.route(scene, (route) => route.abort()) });
  expect(await page.getByRole('alert').textContent()).toMatch(/cannot start.*did not load/);
  await page.unroute(scene);
  await press(page, 'Enter');
  await until(page, () => true);
});

test('losing the focus or hiding the tab pauses, and play resumes after a countdown', async () => {
  const page = await openGame('?play&ghosts.count=0');
  await until(page, ({ phase }) => phase === 'playing');
  await page.evaluate(() => {
    window.counted = [];
    window.ghostlight.app.client.on(
      'snapshot',
      ({ countdown, tick }) => countdown && window.counted.push(`${countdown} ${tick}`),
    );
    dispatchEvent(new Event('blur'));
  });
  const { tick } = await until(page, ({ paused }) => paused);
  await menuShown(page, 'Paused');
  await press(page, 'KeyP');
  await until(page, ({ paused }) => !paused);
  expect(await page.evaluate(() => [...new Set(window.counted)])).toEqual(
    [3, 2, 1].map((count) => `${count} ${tick}`),
  );

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await until(page, ({ paused }) => paused);
});

test('a reload and a closed tab each offer Continue, from the very tick, until the game is given up', async () => {
  const profile = await newProfile();
  let page = await profile.newPage();
  await page.goto(`${SITE}?pacman.invincible=true`);
  await buttonOf(page, 'Play').click();
  await page.locator('#hud').waitFor();
  await press(page, 'ArrowUp');
  const { score } = await until(page, ({ pacman }) => pacman.y === 20.5);
  await page.reload();
  expect(await continueGame(page)).toMatchObject({ score, pacman: { y: 20.5 } });

  await until(page, ({ paused }) => !paused);
  await press(page, 'KeyP');
  const left = await until(page, ({ paused }) => paused);
  await page.close({ runBeforeUnload: true });
  page = await profile.newPage();
  await page.goto(SITE);
  expect(await continueGame(page)).toEqual(left);
  await page.locator('#hud').waitFor();
  await press(page, 'KeyP');
  await buttonOf(page, 'Quit').click();
  await menuShown(page, 'Title screen');
  expect(await buttonOf(page, 'Continue').count()).toBe(0);
});

test.each([
  [
    'blocked',
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
  ],
  ['full', "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"],
])('with storage %s the game plays, and says that it cannot save', async (_, script) => {
  const page = await openGame('?play', { prepare: (page) => page.addInitScript(script) });
  await Promise.all([noticeShown(page, 'cannot save'), until(page, ({ score }) => score > 0)]);
});

test('saved data that is damaged or newer is kept, and the player is told', async () => {
  const items = {
    'ghostlight/settings/0/player': '{"version":99,"value":{"camera":"orbit"}}',
    'ghostlight/scores/0/one': '{"version":1,"val',
    'ghostlight/games/0/one': '{"version":1,"value":{"time":1,"summary":"Arcade","seats":{},"log":"{"}}',
  };
  const page = await openGame('', withStorage(items));
  await noticeShown(page, 'saved settings are damaged or from a newer');
  await buttonOf(page, 'Continue').click();
  await noticeShown(page, 'saved game is damaged');
  await press(page, 'KeyM');
  await playCorridor(page);
  await menuShown(page, 'Hurray, you won!');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(items);
});

test('two tabs keep each other’s scores', async () => {
  const profile = await newProfile({ viewport: { width: 700, height: 400 } });
  const tabs = [await profile.newPage(), await profile.newPage()];
  for (const tab of tabs) await tab.goto(SITE);
  for (const [index, tab] of tabs.entries()) {
    await playCorridor(tab);
    await tab.getByRole('textbox').fill(`Tab ${index + 1}`);
  }
  await tabs[1].close();
  await buttonOf(tabs[0], 'Quit').click();
  await buttonOf(tabs[0], 'High Scores').click();
  await menuShown(tabs[0], 'High Scores');
  expect((await tabs[0].getByRole('cell', { name: 'Tab' }).allTextContents()).sort()).toEqual([
    'Tab 1',
    'Tab 2',
  ]);
});

test('settings, scores and a game saved in version 1 still open', async () => {
  const page = await openGame(
    '',
    withStorage(JSON.parse(readFileSync('tests/fixtures/version-1.storage.json', 'utf8'))),
  );
  await buttonOf(page, 'Unmute').waitFor();
  await buttonOf(page, 'High Scores').click();
  await page.getByRole('cell', { name: 'Ada' }).waitFor();
  await press(page, 'Escape');
  expect(await continueGame(page)).toMatchObject({ lives: 3, pacman: { x: 12.5, y: 20.5 } });
  expect(await page.locator('#notices').textContent()).toBe('');
  expect((await stateOf(page)).ghosts.map(({ name }) => name)).toEqual(['blinky', 'pinky']);
});
