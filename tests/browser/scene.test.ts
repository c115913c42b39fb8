import { describe, expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { FRUITS } from '../../src/sim/names.ts';
import { BACKENDS, countPixels, openGame, pixelsOf, stateOf, until } from './harness.ts';

/** Reduced motion stills the picture, so that two of the same moment can be compared. */
const STILL = { viewport: { width: 640, height: 480 }, reducedMotion: 'reduce' };
/** The middle of the screen, clear of the HUD. */
const MIDDLE = { x: 170, y: 100, width: 300, height: 300 };

const COLOURS = {
  walls: (r, g, b) => b > 180 && r < 140 && g < 190,
  pacman: (r, g, b) => r > 230 && g > 170 && b < 70,
  blinky: (r, g, b) => r > 180 && g < 90 && b < 100,
  inky: (r, g, b) => r < 90 && g > 190 && b > 190,
};

/** Runs in the page before the game: counts what it asks of either API, and offers a way to lose the device. */
function watchGpu() {
  const gpu = { compiles: 0, draws: 0 };
  const spy = (type, name, note) => {
    const original = window[type]?.prototype[name];
    if (!original) return;
    window[type].prototype[name] = function (...values) {
      note(this);
      return original.apply(this, values);
    };
  };
  for (const name of ['drawElements', 'drawElementsInstanced'])
    spy('WebGL2RenderingContext', name, () => gpu.draws++);
  spy('WebGL2RenderingContext', 'linkProgram', (gl) => {
    gpu.compiles++;
    gpu.lose = () => gl.getExtension('WEBGL_lose_context').loseContext();
  });
  spy('GPUDevice', 'createRenderPipeline', (device) => {
    gpu.compiles++;
    gpu.lose = () => device.destroy();
  });
  gpu.nextFrame = () => new Promise(requestAnimationFrame);
  window.gpu = gpu;
}

async function openScene(address, options) {
  const prepare = (page) => page.addInitScript(watchGpu);
  const page = await openGame(`?play&seed=1&${address}`, { ...STILL, prepare, ...options });
  await page.waitForFunction(() => window.ghostlight && gpu.compiles > 0);
  return page;
}

async function pictureOf(page, clip = undefined) {
  await page.evaluate(() => gpu.nextFrame().then(gpu.nextFrame));
  return pixelsOf(page, clip);
}

/** The first tick of a game from above, then over the shoulder. */
async function openingOn(backend, quality) {
  const page = await openScene(`quality=${quality}`, { backend });
  await page.evaluate(() => {
    ghostlight.app.client.pause();
    ghostlight.app.client.seek(0);
  });
  await until(page, ({ paused, tick }) => paused && tick === 0);
  await page.waitForFunction((tier) => ghostlight.app.stage.tier === tier, quality.replace('auto', 'light'));
  expect(await page.evaluate(() => ghostlight.app.stage.backend)).toBe(backend);
  const top = await pictureOf(page);
  await page.keyboard.press('KeyC');
  const shoulder = await pictureOf(page);
  await page.close();
  return { top, shoulder };
}

/** The share of pixels that differ by more than `tolerance` in some channel. */
function difference(one, other, tolerance) {
  let differing = 0;
  for (let at = 0; at < one.data.length; at += 4)
    if ([0, 1, 2].some((part) => Math.abs(one.data[at + part] - other.data[at + part]) > tolerance))
      differing++;
  return differing / (one.width * one.height);
}

test('both back ends draw the same picture, and the high tier only adds light to it', async () => {
  const pictures = {};
  for (const quality of ['light', 'high']) {
    const [webgl, webgpu] = [await openingOn('webgl', quality), await openingOn('webgpu', quality)];
    for (const camera of ['top', 'shoulder'])
      expect(difference(webgl[camera], webgpu[camera], 24), `${quality}, ${camera}`).toBeLessThan(0.01);
    pictures[quality] = webgl;
  }
  const { light, high } = pictures;
  for (const [name, matches] of Object.entries(COLOURS))
    expect(countPixels(light.top, matches), name).toBeGreaterThan(60);
  expect(difference(light.top, light.shoulder, 24)).toBeGreaterThan(0.2);
  const isDark = (r, g, b) => r + g + b < 40;
  for (const camera of ['top', 'shoulder']) {
    expect(difference(light[camera], high[camera], 96), camera).toBeLessThan(0.02);
    expect(countPixels(high[camera], isDark), camera).toBeLessThan(countPixels(light[camera], isDark));
  }
});

describe.each(BACKENDS)('on %s', (backend) => {
  test('a lost device pauses the game, which goes on once the picture is rebuilt', async () => {
    const page = await openScene('pacman.invincible=true', { backend });
    await until(page, ({ phase }) => phase === 'playing');
    expect(await page.evaluate(() => ghostlight.app.stage.tier)).toBe('light');
    for (let loss = 0; loss < 2; loss++) {
      const lostCanvas = await page.$('.stage-canvas');
      await page.evaluate(() => gpu.lose());
      const { tick, score } = await until(page, ({ paused }) => paused);
      await until(page, (state, tick) => !state.paused && state.tick > tick, tick);
      expect((await stateOf(page)).score).toBeGreaterThanOrEqual(score);
      expect(await lostCanvas.evaluate((canvas) => canvas.isConnected)).toBe(false);
      expect(await page.locator('.stage-canvas').count()).toBe(1);
      const picture = await pictureOf(page, MIDDLE);
      expect(countPixels(picture, COLOURS.walls)).toBeGreaterThan(1000);
      expect(countPixels(picture, COLOURS.pacman)).toBeGreaterThan(60);
    }
  });

  test('no shader is compiled when something first appears', async () => {
    const page = await openScene('quality=light&maze=classroom', { backend });
    const compiled = await page.evaluate(async (fruits) => {
      const { app } = ghostlight;
      const before = gpu.compiles;
      await app.play({ ...app.client.setup, rules: 'powerups', maze: { name: 'arcade' } });
      app.lend({ frame() {} });
      app.stage.setLook({ ...app.look, camera: 'shoulder' });
      const { snapshot } = app.client;
      for (const kind of fruits) {
        app.stage.show({ kind: 'ghostEaten', x: 14, y: 17, value: 200 });
        const posed = {
          ...snapshot,
          shieldTicksLeft: 100,
          fruit: { kind, x: 14, y: 17 },
          powerUps: ['health', 'power', 'shield'].map((kind, tile) => ({ kind, tile })),
        };
        app.stage.draw(posed, await gpu.nextFrame());
      }
      return gpu.compiles - before;
    }, FRUITS);
    expect(compiled).toBe(0);
  });
});

test('the largest maze takes as many draw calls as the arcade maze, and no more than 16', async () => {
  // Ghosts that are off the screen are not drawn, so time all but stands still while they are in view.
  const page = await openScene('quality=light&speed=0.1');
  const drawsOn = (maze) =>
    page.evaluate(async (maze) => {
      const { app } = ghostlight;
      await app.play({ ...app.client.setup, maze });
      await gpu.nextFrame();
      const before = gpu.draws;
      await gpu.nextFrame();
      return gpu.draws - before;
    }, maze);
  const arcade = await drawsOn({ name: 'arcade' });
  expect(arcade).toBeGreaterThan(0);
  expect(arcade).toBeLessThanOrEqual(16);
  expect(await drawsOn({ text: writeMaze(generateMaze(1, 256, 256)) })).toBe(arcade);
  await page.keyboard.press('KeyC');
  expect(countPixels(await pictureOf(page, MIDDLE), COLOURS.pacman)).toBeGreaterThan(500);
});

test('over the shoulder there is a minimap, a queued turn shows, and a ghost behind gets a marker', async () => {
  const page = await openScene('quality=light&camera=shoulder');
  await expect.poll(() => page.locator('.stage-minimap').isVisible()).toBe(true);
  const pose = (turns, ghostY) =>
    page.evaluate(
      async ([turns, y]) => {
        const { app } = ghostlight;
        app.lend({ frame() {} });
        app.stage.setLook({ ...app.look, camera: 'shoulder' });
        const { snapshot } = app.client;
        const pacman = { ...snapshot.pacman, x: 6.5, y: 16.5, dir: 0, turns };
        const ghosts = [{ ...snapshot.ghosts[0], x: 6.5, y }];
        app.stage.draw({ ...snapshot, pacman, ghosts, cut: -y }, await gpu.nextFrame());
      },
      [turns, ghostY],
    );
  const arrows = async () =>
    countPixels(await pictureOf(page), (r, g, b) => g > 220 && r < 180 && b < g - 15);
  const markers = page.locator('.stage-marker:visible');

  await pose([], 11.5);
  expect([await arrows(), await markers.count()]).toEqual([0, 0]);
  await pose([{ tile: 14 * 28 + 6, dir: 3 }], 24.5);
  expect(await arrows()).toBeGreaterThan(100);
  expect((await markers.first().boundingBox()).y).toBeGreaterThan(STILL.viewport.height * 0.7);
});
