import { serveFolder } from '../../src/cli/serve.ts';
import { launch, until } from '../browser/chromium.ts';

/** Runs `work` with a function that opens the built game in Chromium at 1280x720. */
export async function withSite(work) {
  const { server, url } = await serveFolder('dist/web');
  const browser = await launch();
  async function open(address, prepare = async (_page) => {}) {
    for (const context of browser.contexts()) await context.close();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    await prepare(page);
    await page.goto(url + address);
    await until(page, ({ tick }) => tick > 0);
    return page;
  }
  try {
    return await work(open);
  } finally {
    await browser.close();
    server.close();
  }
}
