import { expect, test } from 'vitest';
import { buttonOf, choose, goTo, menuShown, noticeShown, playCorridor, press, tune } from './hands.ts';
import { expectAccessible, openGame, SITE, stateOf, until } from './harness.ts';

test('the title shows before the scene has loaded, and one key starts a game', async () => {
  let letThrough = () => {};
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  const prepare = (page) => page.route('**/power-on-*.js', (route) => held.then(() => route.continue()));
  const page = await openGame('', { prepare });
  await menuShown(page, 'Title screen');
  await press(page, 'Enter');
  letThrough();
  await page.locator('#hud').waitFor();
  expect(await stateOf(page)).toMatchObject({ lives: 3, level: 1, paused: false });
  await expect.poll(() => page.locator('#announcer').textContent()).toBe('Level 1. 3 lives.');
});

test('every screen works by keyboard, and axe finds nothing on any', async () => {
  const page = await openGame('?seed=1');
  await until(page, ({ score }) => score > 0);
  const visit = async (choice, screen) => {
    await choose(page, choice);
    await menuShown(page, screen);
    await expectAccessible(page);
  };
  await expectAccessible(page);
  await visit(/Help/, 'Help');
  await press(page, 'Escape');
  await visit(/High Scores/, 'High Scores');
  await press(page, 'Escape');

  await visit(/Settings/, 'Settings');
  await choose(page, /Colour-blind/);
  await goTo(page, /Game speed/);
  await press(page, 'ArrowLeft');
  await visit(/Change keys/, 'Keys');
  await choose(page, /Right, key 1/);
  await press(page, 'KeyO Escape Escape');

  await visit(/New Game/, 'New Game');
  await press(page, 'ArrowDown ArrowRight Enter');
  await visit(/Choose seats/, 'Versus seats');
  await press(page, 'Escape');
  await goTo(page, /^(Arcade|Proto)/);
  await press(page, 'ArrowRight Enter');
  await choose(page, /All extras/);
  await expectAccessible(page);
  await choose(page, /Start Proto/);
  await page.locator('#hud').getByText('Not ranked').waitFor();
  expect(await stateOf(page)).toMatchObject({ lives: 3, score: 0 });
  expect(await page.evaluate(() => window.ghostlight.app.client.snapshot.speed)).toBe(0.85);
  await tune(page, 'pacman.invincible', true);
  await press(page, 'KeyO');
  await until(page, ({ pacman }) => pacman.dir === 'right');
  await expectAccessible(page);

  await press(page, 'Escape');
  await until(page, ({ paused }) => paused);
  await expectAccessible(page);
  await choose(page, /Restart/);
  await until(page, ({ paused, score, pacman }) => !paused && score === 0 && pacman.dir === 'left');
  await press(page, 'KeyP');
  await choose(page, /Quit/);
  await menuShown(page, 'Title screen');
  await page.reload();
  await until(page, () => true);
  const kept = await page.evaluate(() => window.ghostlight.app.settings.value);
  expect(kept).toMatchObject({ colourBlind: true, speed: 0.85, keys: { right: ['KeyO', 'KeyD'] } });
});

test('a game ends on its result and enters the high scores, names as text, unless it was tuned', async () => {
  const page = await openGame();
  await playCorridor(page, '..P', '<img src=x>');
  await menuShown(page, 'Hurray, you won!');
  const { score } = await stateOf(page);
  expect(await page.locator('#announcer').textContent()).toContain(`Score ${score}`);
  await expectAccessible(page);
  await press(page, 'ArrowUp');
  await page.keyboard.type('<b>wasp</b>');
  await choose(page, /Play Again/);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await tune(page, 'pacman.speed', 2);
  await menuShown(page, 'Hurray, you won!');
  await page.locator('#hud').waitFor({ state: 'hidden' });
  await choose(page, /Play Again/);
  await page.locator('#hud').getByText('Not ranked').waitFor();
  await menuShown(page, 'Hurray, you won!');
  expect(await page.getByRole('textbox').count()).toBe(0);
  await choose(page, /Quit/);
  await choose(page, /High Scores/);
  await page.getByRole('cell', { name: '<b>wasp</b>' }).first().waitFor();
  expect(await page.getByRole('row', { name: 'wasp' }).count()).toBe(1);
  expect(await page.locator('option:checked').allTextContents()).toEqual(['Power-ups', '<img src=x>']);
  await expectAccessible(page);

  await press(page, 'Escape');
  await choose(page, /New Game/);
  await buttonOf(page, 'Proto').click();
  expect(await page.getByRole('switch', { name: /Home base.*No room/ }).isDisabled()).toBe(true);
});

test('a game that was rewound or played by a bot is not ranked, and one that was given up is', async () => {
  const page = await openGame('?play&bot=casual');
  async function scoresAfterQuitting() {
    await until(page, ({ score }) => score > 0);
    await press(page, 'KeyP');
    await buttonOf(page, 'Quit').click();
    await menuShown(page, 'Title screen');
    return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/scores/')).length);
  }
  async function playByHand() {
    await buttonOf(page, 'New Game').click();
    await buttonOf(page, 'Start Arcade').click();
    await page.locator('#hud').waitFor();
    return until(page, ({ score }) => score > 0);
  }
  await page.locator('#hud').getByText('Autopilot').waitFor();
  expect(await scoresAfterQuitting()).toBe(0);

  await playByHand();
  await page.keyboard.down('KeyR');
  await page.locator('#hud').getByText('Not ranked').waitFor();
  await page.keyboard.up('KeyR');
  await until(page, ({ paused }) => paused);
  await press(page, 'ArrowLeft');
  await until(page, ({ paused }) => !paused);
  expect(await scoresAfterQuitting()).toBe(0);

  await playByHand();
  expect(await scoresAfterQuitting()).toBe(1);
});

test('Power-ups shows the time left of Power and Shield, and words a loss its own way', async () => {
  const page = await openGame();
  // The last dot lies behind him, so he stops at the wall with at least one of each.
  await playCorridor(page, '........P.');
  const timers = page.getByRole('timer');
  await expect
    .poll(() => timers.allTextContents())
    .toEqual([expect.stringMatching(/^Power[1-8] s$/), expect.stringMatching(/^Shield\d+ s$/)]);
  await tune(page, 'game.speed', 8);
  await expect.poll(() => timers.count()).toBe(0);

  await page.goto(`${SITE}?play&rules=powerups&maze=pocket&seed=1&speed=8`);
  await menuShown(page, 'Skill issue, you lost');
  expect(await page.locator('.item').allTextContents()).toEqual(['Play Again', 'Quit']);
});

test('bad values in the address get a notice and the default, and the console refuses them', async () => {
  const page = await openGame('?play&maze=nowhere&level=zero&rules=proto&extras=lives&clyde.speed=0.5');
  await noticeShown(page, '"zero"');
  await noticeShown(page, '"nowhere"');
  expect(await until(page, () => true)).toMatchObject({ level: 1, lives: 3, dotsLeft: 184, paused: false });
  expect(await page.evaluate(() => window.ghostlight.app.client.tuning['clyde.speed'])).toBe(0.5);
  await expect(tune(page, 'blinky.sped', 1)).rejects.toThrow('no tunable called "blinky.sped"');
  await expect(tune(page, 'blinky.speed', 'fast')).rejects.toThrow('blinky.speed must be a number');
});

test.each([
  [390, 844],
  [844, 390],
])('at %i by %i the HUD and the buttons are on the screen and off the maze', async (width, height) => {
  const page = await openGame('?play&rules=versus&speed=0.1', { viewport: { width, height } });
  await page.getByText('Ready!').waitFor();
  const cornersOnMaze = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('#hud > *, #toolbar > *')].flatMap((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const corners = [left, right].flatMap((x) => [top, bottom].map((y) => [x, y]));
        const isBad = ([x, y]) => x > innerWidth || y > innerHeight || window.ghostlight.app.stage.pick(x, y);
        return right > left && corners.some(isBad) ? [part.className] : [];
      }),
    );
  await expect.poll(cornersOnMaze).toEqual([]);
});
