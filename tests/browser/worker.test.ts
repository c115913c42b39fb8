import { expect, test } from 'vitest';
import { openGame, stateOf, until } from './harness.ts';

test.each([
  ['is missing', (route) => route.fulfill({ status: 404 })],
  ['is cut short', (route) => route.fulfill({ contentType: 'text/javascript', body: 'const cut = {' })],
])('a worker that %s gets a clear message', async (_fault, answer) => {
  const page = await openGame('?play', {
    prepare: (page) => page.context().route('**/assets/game-*.js', answer),
    tolerate: /Unexpected end/,
  });
  await expect
    .poll(() => page.getByRole('dialog').innerText())
    .toMatch(/worker that runs the game did not load/);
});

test.each([
  ['throws', () => void setTimeout(() => JSON.parse('{'))],
  ['vanishes', () => void setTimeout(close)],
])('a worker that %s is restarted, and the game goes on from its log', async (_fault, crash) => {
  const page = await openGame('?play&seed=4&pacman.invincible=true', {
    viewport: { width: 480, height: 360 },
    tolerate: /JSON/,
  });
  await until(page, ({ pacman }) => pacman.x === 6.5);
  await page.keyboard.press('ArrowUp');
  await until(page, ({ pacman }) => pacman.y === 1.5);
  await page.evaluate(() =>
    ghostlight.app.client.on('snapshot', ({ paused }) => {
      if (!paused) window.lastRunning = ghostlight.state();
    }),
  );
  await page.waitForFunction(() => window.lastRunning);
  await page.workers()[0].evaluate(crash);
  await page.getByText('was restarted').waitFor();

  const before = await page.evaluate(() => window.lastRunning);
  expect(await stateOf(page)).toEqual({ ...before, paused: true });
  await page.keyboard.press('KeyP');
  await until(page, ({ paused }) => !paused);
  await page.keyboard.press('ArrowLeft');
  expect((await until(page, ({ pacman }) => pacman.x === 1.5)).score).toBe(before.score + 50);
});
