import { generateMaze } from '../../src/maze/generate.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { withSite } from './site.ts';

/** Runs in the page. `timed` counts from an action to the end of the first frame on which `done` holds. */
function keepTime() {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.timed = async (act, done = () => true) => {
    const startedAt = performance.now();
    await act();
    do await frame();
    while (!done());
    return performance.now() - startedAt;
  };
  window.shows = (selector) => document.querySelector(selector)?.checkVisibility();
  window.press = (name) =>
    [...document.querySelectorAll('button')]
      .find((button) => button.checkVisibility() && (button.ariaLabel ?? button.textContent).trim() === name)
      .click();
  window.startUp = Promise.all([
    timed(Object, () => shows('dialog button')),
    timed(Object, () => window.ghostlight?.state().tick > 0),
  ]);
}

export const waits = () =>
  withSite(async (open) => {
    const page = await open('?quality=light&pacman.invincible=true', (page) => page.addInitScript(keepTime));
    const rows = [];
    const time = async (what, work, value = undefined) =>
      rows.push({ what, value: await page.evaluate(work, value), unit: 'ms' });
    const play = (setup) => timed(() => ghostlight.app.play(setup));
    const arcade = defaultSetup('arcade');
    const huge = { ...arcade, maze: { text: writeMaze(generateMaze(1, 256, 256)) } };

    await time('Start-up, to the title', async () => (await startUp)[0]);
    await time('Start-up, to the first frame of the scene', async () => (await startUp)[1]);
    await time('Open New Game', () =>
      timed(
        () => press('New Game'),
        () => shows('dialog canvas'),
      ),
    );
    await time('Start a game on a 256x256 maze', play, huge);
    await time('Start a game on the arcade maze', play, arcade);
    await time('Open the lab, with its overlays', () =>
      timed(
        () => press('Ghost lab'),
        () => shows('#lab .panel'),
      ),
    );
    await time('Show the junction graph', () => timed(() => press('Graph')));
    await page.evaluate(() => press('Trials'));
    await time('Run trials, beside the game', () =>
      timed(
        () => press('Run trials'),
        () => shows('#lab .verdict'),
      ),
    );
    await page.evaluate(() => ghostlight.app.quit());
    await page.getByRole('button', { name: 'Maze Editor' }).waitFor();
    await time('Open the editor', () =>
      timed(
        () => press('Maze Editor'),
        () => shows('.paper .overlay[viewBox]'),
      ),
    );
    return rows;
  });
