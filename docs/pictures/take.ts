import { withSite } from '../../tests/bench/site.ts';
import { until } from '../../tests/browser/chromium.ts';

/** Moments of one seeded game, so that the same command gives the same scenes. */
const PICTURES = [
  { name: 'top-down', address: 'camera=top', tick: 845 },
  { name: 'shoulder', address: 'camera=shoulder', tick: 838 },
  { name: 'lab', address: 'camera=top&panel', tick: 700 },
];
/** The scene runs up to the moment slowly, for cameras and sparks to settle. */
const RUN_UP_TICKS = 20;

await withSite(async (open) => {
  for (const { name, address, tick } of PICTURES) {
    const page = await open(`?play&quality=light&bot=expert&seed=1&speed=4&${address}`);
    await until(page, (state, tick) => state.tick > tick, tick);
    await page.evaluate((from) => {
      const { client } = ghostlight.app;
      client.seek(from);
      client.tune({ 'game.speed': 0.1 });
      client.resume(false);
    }, tick - RUN_UP_TICKS);
    await until(page, (state, tick) => state.tick <= tick, tick);
    await until(page, (state, tick) => state.tick >= tick, tick);
    await page.screenshot({ path: `docs/pictures/${name}.png` });
  }
});
