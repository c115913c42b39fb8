import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { until } from '../browser/chromium.ts';
import { withSite } from './site.ts';
import { quantile } from './timing.ts';

/** Runs in the page, before the game does. */
function keepTally() {
  window.tally = { frames: 0, scriptMs: 0, draws: 0, idle: false };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
    const draw = gl[name];
    gl[name] = function (...values) {
      tally.draws++;
      if (!tally.idle) draw.apply(this, values);
    };
  }
  const schedule = requestAnimationFrame;
  let frameMs = 0;
  window.requestAnimationFrame = (work) =>
    schedule((nowMs) => {
      tally.frames += Number(nowMs > frameMs);
      frameMs = nowMs;
      tally.scriptMs -= performance.now();
      work(nowMs);
      tally.scriptMs += performance.now();
    });
}

const tallied = (page) => page.addInitScript(keepTally);

/** What the tally gains in this many seconds. */
const gainIn = (page, seconds) =>
  page.evaluate(async (seconds) => {
    const before = { ...tally };
    await new Promise((done) => setTimeout(done, seconds * 1000));
    return Object.fromEntries(Object.keys(before).map((key) => [key, tally[key] - before[key]]));
  }, seconds);

async function garbagePerFrame(page) {
  const devtools = await page.context().newCDPSession(page);
  const alsoCollected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await devtools.send('HeapProfiler.startSampling', { samplingInterval: 1024, ...alsoCollected });
  const { frames } = await gainIn(page, 3);
  const calls = [(await devtools.send('HeapProfiler.stopSampling')).profile.head];
  for (const { children } of calls) calls.push(...children);
  return calls.reduce((bytes, { selfSize }) => bytes + selfSize, 0) / frames;
}

async function drawing(page, view) {
  await until(page, ({ tick }) => tick > 240);
  const { frames, scriptMs, draws } = await gainIn(page, 5);
  const early = await garbagePerFrame(page);
  // Until the engine has compiled a function, every fraction that it works out is allocated.
  await until(page, ({ tick }) => tick > 1800);
  const settled = await garbagePerFrame(page);
  return [
    { what: `Frames a second, ${view}`, value: frames / 5, unit: 'fps' },
    { what: `Script time a frame, ${view}`, value: scriptMs / frames, unit: 'ms' },
    { what: `Draw calls a frame, ${view}`, value: draws / frames, unit: 'calls', atMost: 16 },
    { what: `Garbage a frame after 10 s, ${view}`, value: early / 1000, unit: 'kB' },
    { what: `Garbage a frame after 30 s, ${view}`, value: settled / 1000, unit: 'kB', atMost: 40 },
  ];
}

async function download(open) {
  const files = new Set();
  const note = (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html'));
  await until(await open('?play', (page) => page.context().on('request', note)), ({ score }) => score > 0);
  const html = readFileSync('dist/web/index.html', 'utf8');
  const named = [...files].filter((file) => /\.(js|css)$/.test(file) && html.includes(file));
  const kilobytes = (paths) =>
    paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0) / 1000;
  return [
    { what: 'Download before play, gzipped', value: kilobytes([...files]), unit: 'kB', atMost: 300 },
    {
      what: 'Download before the title shows',
      value: kilobytes(['/index.html', ...named]),
      unit: 'kB',
      atMost: 30,
    },
  ];
}

async function keyToSnapshot(open) {
  const page = await open('?play&quality=light&ghosts.count=0', tallied);
  await page.setViewportSize({ width: 320, height: 240 });
  await page.evaluate(() => {
    tally.idle = true;
    window.delays = [];
    let press = null;
    const noteKey = ({ key, timeStamp }) => {
      press = { dir: key.replace('Arrow', '').toLowerCase(), timeStamp };
    };
    addEventListener('keydown', noteKey, true);
    ghostlight.app.client.on('snapshot', () => {
      if (ghostlight.state().pacman.dir !== press?.dir) return;
      delays.push(performance.now() - press.timeStamp);
      press = null;
    });
  });
  await until(page, ({ pacman }) => pacman.x < 12);
  for (let count = 0; count < 200; count++) {
    await page.keyboard.press(count % 2 ? 'ArrowLeft' : 'ArrowRight');
    // Uneven waits spread the presses over the tick.
    await page.waitForTimeout(40 + ((count * 7) % 17));
  }
  const value = quantile(await page.evaluate(() => delays), 0.95);
  return { what: 'Key press to the snapshot that shows it, 95th percentile', value, unit: 'ms', atMost: 20 };
}

export const frames = () =>
  withSite(async (open) => {
    const play = (camera) =>
      open(`?play&quality=light&bot=casual&pacman.invincible=true&seed=1&camera=${camera}`, tallied);
    const rows = [
      ...(await drawing(await play('top'), 'top-down')),
      ...(await drawing(await play('shoulder'), 'over the shoulder')),
    ];
    const page = await play('top');
    const huge = { ...defaultSetup('arcade'), maze: { text: writeMaze(generateMaze(1, 256, 256)) } };
    await page.evaluate((setup) => ghostlight.app.play(setup, { pilot: 'casual' }), huge);
    return [
      ...rows,
      ...(await drawing(page, '256x256 maze')),
      ...(await download(open)),
      await keyToSnapshot(open),
    ];
  });
