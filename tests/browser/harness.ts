import axe from 'axe-core';
import { PNG } from 'pngjs';
import { afterAll, expect, onTestFinished } from 'vitest';
import { serveFolder } from '../../src/cli/serve.ts';
import { launch } from './chromium.ts';

export { BACKENDS, stateOf, until } from './chromium.ts';

const { server, url } = await serveFolder('dist');
const browsers = new Map();

/** The built game. It is served under a sub-path, so every test shows that this works. */
export const SITE = `${url}web/`;

afterAll(async () => {
  for (const browser of browsers.values()) await browser.close();
  server.close();
});

/**
 * A browser profile for this test, with Playwright's context options. The test fails if a page asks another
 * origin for anything, or throws an error that `tolerate` does not match.
 */
export async function newProfile({ backend = 'webgl', tolerate = null, ...options } = {}) {
  if (!browsers.has(backend)) browsers.set(backend, await launch(backend));
  const defaults = { viewport: { width: 960, height: 600 }, serviceWorkers: 'block' };
  const context = await browsers.get(backend).newContext({ ...defaults, ...options });
  const faults = [];
  context.setDefaultTimeout(90_000);
  context.on(
    'weberror',
    (event) => tolerate?.test(event.error().message) || faults.push(event.error().stack),
  );
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== new URL(url).hostname) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

/** Opens the game in a new profile. `address` is such as `?play&seed=1`, and `prepare` gets the page first. */
export async function openGame(address = '', { prepare = async (_page) => {}, ...options } = {}) {
  const page = await (await newProfile(options)).newPage();
  await prepare(page);
  await page.goto(SITE + address);
  return page;
}

/** What is on the screen, as `{ width, height, data }` in RGBA. */
export const pixelsOf = async (page, clip = undefined) => PNG.sync.read(await page.screenshot({ clip }));

export function countPixels({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) count++;
  return count;
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
