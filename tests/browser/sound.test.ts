import { build } from 'vite';
import { expect, test } from 'vitest';
import { RIGHT, UP } from '../../src/maze/direction.ts';
import { menuShown, press } from './hands.ts';
import { newProfile, openGame, until } from './harness.ts';

const QUIET = {
  phase: 'playing',
  score: 10,
  dotsLeft: 100,
  frightTicksLeft: 0,
  shieldTicksLeft: 0,
  pacman: { x: 10, y: 10, dir: UP },
  ghosts: [],
};

/** Renders a second of a game's sound offline, and measures each ear. */
function listen({ game, events = [], ears = null, volumes }) {
  const context = new OfflineAudioContext(2, 48_000, 48_000);
  const soundtrack = new window.sound.Soundtrack(context);
  soundtrack.setVolumes(volumes, volumes);
  soundtrack.follow(game, 100, ears);
  for (const kind of events) soundtrack.hear({ kind });
  return context.startRendering().then((buffer) =>
    [0, 1].map((ear) => {
      const samples = buffer.getChannelData(ear);
      return {
        peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
        hz: samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length,
      };
    }),
  );
}

test('the mix never clips, obeys its volumes, raises the siren and places the ghosts', async () => {
  const lib = { entry: 'src/audio/soundtrack.ts', name: 'sound', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const page = await (await newProfile()).newPage();
  await page.addScriptTag({ content: output[0].code });
  const hear = ({ game, volumes, ...rest }) =>
    page.evaluate(listen, {
      ...rest,
      game: { ...QUIET, ...game },
      volumes: { music: 1, effects: 1, ...volumes },
    });

  const events =
    'dot dot energizer fruit health power shield ghostEaten extraLife caught cleared won lost'.split(' ');
  const [everything] = await hear({ events });
  expect(everything.peak).toBeGreaterThan(0.5);
  expect(everything.peak).toBeLessThan(0.99);
  expect((await hear({ events, volumes: { muted: true } }))[0].peak).toBeLessThan(1e-6);
  expect((await hear({ events: ['won'], volumes: { music: 0 } }))[0].peak).toBeLessThan(1e-6);
  expect((await hear({ events: ['fruit'], volumes: { music: 0 } }))[0].peak).toBeGreaterThan(0.1);

  const [[early], [late]] = [await hear({}), await hear({ game: { dotsLeft: 5 } })];
  expect(late.hz).toBeGreaterThan(1.5 * early.hz);

  const ghostAt = (x, y, dir, ears = 'pacman') => {
    const game = { pacman: { ...QUIET.pacman, dir }, ghosts: [{ name: 'blinky', mode: 'chase', x, y }] };
    return hear({ game, ears, volumes: { music: 0 } }).then((heard) => heard.map(({ peak }) => peak));
  };
  const [onLeft, onRight] = [await ghostAt(7, 10, UP), await ghostAt(10, 13, RIGHT)];
  expect(onLeft[0]).toBeGreaterThan(2 * onLeft[1]);
  expect(onRight[1]).toBeGreaterThan(2 * onRight[0]);
  expect((await ghostAt(2, 10, UP))[0]).toBeLessThan(onLeft[0] / 2);
  expect((await ghostAt(7, 10, UP, null))[0]).toBeLessThan(1e-6);
});

test('a game is heard, but not while it is paused or muted, nor behind the title', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (target) {
        if (target instanceof AudioDestinationNode) {
          const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 16_384 }));
          const samples = new Float32Array(meter.fftSize);
          window.isHeard = () => {
            meter.getFloatTimeDomainData(samples);
            return samples.some((sample) => Math.abs(sample) > 0.001);
          };
        }
        return connect.call(this, target);
      };
    });
  const page = await openGame('?play&ghosts.count=0', { prepare });
  const becomes = (heard) => page.waitForFunction((wanted) => window.isHeard?.() === wanted, heard);
  await until(page, () => true);
  await press(page, 'ArrowUp');
  await becomes(true);
  await press(page, 'KeyM');
  await becomes(false);
  await press(page, 'KeyM');
  await becomes(true);
  await press(page, 'KeyP');
  await becomes(false);
  await press(page, 'ArrowUp Enter');
  await menuShown(page, 'Title screen');
  await until(page, ({ score, paused }) => !paused && score > 100);
  expect(await page.evaluate('isHeard()')).toBe(false);
});
