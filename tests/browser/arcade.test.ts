import { describe, expect, test } from 'vitest';
import { traceOf } from '../cli/run.ts';
import { BACKENDS, countPixels, openGame, pixelsOf, stateOf, until } from './harness.ts';

const isWall = (red, green, blue) => blue > 200 && red < 150 && green < 200;
const isPacman = (red, green, blue) => red > 200 && green > 170 && blue < 70;
/** Clear of the HUD, which has little Pac-Men of its own. */
const BOARD = { x: 220, y: 0, width: 620, height: 600 };
const LEFT_HALF = { ...BOARD, width: 310 };

const count = async (page, matches, clip = BOARD) => countPixels(await pixelsOf(page, clip), matches);
const restsOn = ({ pacman }, [x, y]) => pacman.x === x && pacman.y === y;

describe.each(BACKENDS)('on %s', (backend) => {
  test('a person plays from the title, changes camera, tunes a ghost, and dies', async () => {
    const page = await openGame(`?seed=3&renderer=${backend}&quality=light&ghosts.count=1&blinky.speed=0`, {
      backend,
    });
    await until(page, ({ tick }) => tick > 0);
    await page.keyboard.press('Enter');
    await page.locator('body[data-mode=game]').waitFor({ state: 'attached' });
    expect(await page.evaluate(() => ghostlight.app.stage.backend)).toBe(backend);

    // He runs left to the wall, past seven dots.
    expect(await until(page, restsOn, [6.5, 23.5])).toMatchObject({ score: 70, dotsLeft: 237, lives: 3 });
    await expect.poll(() => count(page, isWall)).toBeGreaterThan(2000);
    await expect.poll(() => count(page, isPacman, LEFT_HALF)).toBeGreaterThan(60);
    await page.keyboard.press('ArrowRight');
    await until(page, restsOn, [21.5, 23.5]);
    await expect.poll(() => count(page, isPacman, LEFT_HALF)).toBe(0);

    const fromAbove = await count(page, isPacman);
    await page.keyboard.press('KeyC');
    await expect.poll(() => count(page, isPacman)).toBeGreaterThan(fromAbove * 3);
    // Heading right, his own right is down the screen.
    await page.keyboard.press('ArrowRight');
    await until(page, restsOn, [21.5, 26.5]);

    expect((await stateOf(page)).ghosts).toMatchObject([{ name: 'blinky', x: 14, y: 11.5 }]);
    await page.evaluate(() => {
      ghostlight.set('blinky.speed', 2);
      ghostlight.set('ghosts.mode', 'chase');
      ghostlight.set('game.speed', 4);
    });
    await until(page, ({ phase, lives }) => phase === 'lost' && lives === 0);
    await page.getByText('Game over').first().waitFor({ state: 'attached' });
    await page.getByRole('button', { name: 'Play Again' }).click();
    await until(page, ({ lives }) => lives > 0);
  });
});

test('a seed gives the same game in the worker as in Node, across levels', async () => {
  const trace = traceOf('--bot', 'expert', '--seed', '11', '--max-ticks', '12000');
  const page = await openGame('?play&bot=expert&seed=11&speed=8', { viewport: { width: 320, height: 240 } });
  await until(page, ({ level }) => level === 2);
  const seen = await page.evaluate(async () => {
    const { client } = ghostlight.app;
    const states = [];
    await new Promise((done) =>
      client.on('snapshot', () => states.push(ghostlight.state()) === 60 && done()),
    );
    return states;
  });
  expect(seen).toEqual(seen.map(({ tick }) => trace[tick - 1]));
});
