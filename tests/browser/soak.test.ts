import { expect, test } from 'vitest';
import { RULE_SET_NAMES } from '../../src/sim/rule-sets.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { openGame, until } from './harness.ts';

const RESTARTS = process.env.SOAK ? 200 : 24;
const MAZES = ['arcade', 'generated', 'classroom'];
/** A leak of one maze, mesh or game for each restart would be several times this. */
const MOST_BYTES_A_RESTART = 5000;

const setupFor = (count) => ({
  ...defaultSetup(RULE_SET_NAMES[count % RULE_SET_NAMES.length]),
  maze: { name: MAZES[count % MAZES.length] },
  seed: count,
});

test(`${RESTARTS} restarts and maze changes leave the heap and the GPU's objects flat`, async () => {
  const page = await openGame('?play&quality=light', { viewport: { width: 320, height: 240 } });
  await until(page, ({ tick }) => tick > 0);
  const devtools = await page.context().newCDPSession(page);

  async function measureAfter(restarts) {
    const setups = [...Array(restarts).keys(), 0].map(setupFor);
    const gpu = await page.evaluate(async (setups) => {
      for (const setup of setups) {
        await ghostlight.app.play(setup);
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }
      return ghostlight.app.stage.resources();
    }, setups);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return { gpu, bytes: usedSize + backingStorageSize, workers: page.workers().length };
  }

  const warm = await measureAfter(24);
  const soaked = await measureAfter(RESTARTS);
  expect(warm.gpu.geometries).toBeGreaterThan(0);
  expect(soaked).toMatchObject({ gpu: warm.gpu, workers: 1 });
  // Code that is compiled as it gets hot takes some room once.
  expect(soaked.bytes - warm.bytes).toBeLessThan(500_000 + RESTARTS * MOST_BYTES_A_RESTART);
});
