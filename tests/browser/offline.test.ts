import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/cli/serve.ts';
import { scratchFolder } from '../cli/run.ts';
import { newProfile, until } from './harness.ts';

/** Visits a copy of the site, on a server that the test can change and stop. */
async function visit(address) {
  const folder = scratchFolder();
  cpSync('dist/web', join(folder, 'games/ghostlight'), { recursive: true });
  const { server, url } = await serveFolder(folder);
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const site = `${url}games/ghostlight/`;
  const page = await (await newProfile({ serviceWorkers: 'allow' })).newPage();
  await page.goto(site + address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, site, stop, serviceWorker: join(folder, 'games/ghostlight/sw.js') };
}

test('after one visit it can be installed, and plays with the server gone', async () => {
  const { page, site, stop } = await visit('');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  stop();
  await page.goto(`${site}?play&panel&maze=generated`);
  await until(page, ({ score }) => score > 0);
  await page.getByText('Game speed').first().waitFor({ state: 'attached' });
});

test('an update waits, and the game plays on', async () => {
  const { page, serviceWorker } = await visit('?play&pacman.invincible=true');
  appendFileSync(serviceWorker, '\n// A newer release.');
  await page.evaluate(async () => {
    window.registration = await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction(() => window.registration.waiting);
  const { tick } = await until(page, ({ phase }) => phase === 'playing');
  await until(page, ({ tick }, then) => tick > then + 60, tick);
  expect(await page.evaluate(() => window.registration.waiting.state)).toBe('installed');
});
