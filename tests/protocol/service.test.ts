import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { RIGHT } from '../../src/maze/direction.ts';
import { Journal } from '../../src/protocol/journal.ts';
import { GameService } from '../../src/protocol/service.ts';
import { decodeSnapshot } from '../../src/protocol/snapshot.ts';
import { defaultSetup } from '../../src/sim/setup.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const RIGHT_KEY = { type: 'steer', seat: 'pacman', dir: RIGHT };

/** The worker's service, and a page that keeps all that it is told. */
function connect() {
  const service = new GameService();
  const page = {
    service,
    events: [],
    boards: 0,
    journal: new Journal(),
    ask: (name, ...values) => service.control(name, values),
    suspended: () => JSON.stringify(page.journal.suspend(page.snapshot, page.tuning)),
    watch(ms, fps = 10) {
      for (let frame = 1; frame <= (ms * fps) / 1000; frame++) {
        service.heartbeat();
        vi.advanceTimersByTime(Math.round((frame * 1000) / fps) - Math.round(((frame - 1) * 1000) / fps));
      }
      return page.snapshot;
    },
  };
  service.subscribe((buffer, { board, events = [], tuning, thoughts, journal }) => {
    Object.assign(page, { snapshot: decodeSnapshot(buffer), tuning: tuning ?? page.tuning, thoughts });
    page.events.push(...events);
    if (board) page.boards++;
    if (journal) page.journal.note(journal);
  });
  return page;
}

async function start(changes = {}, pilot = null) {
  const page = connect();
  await page.service.start({ ...defaultSetup('arcade'), ...changes }, pilot);
  return page;
}

describe('time', () => {
  test.each([30, 60, 144])('ten seconds are 600 ticks at %d frames a second', async (fps) => {
    expect((await start()).watch(10_000, fps).tick / 600).toBeCloseTo(1, 2);
  });

  test.each([0.1, 1.5, 8])('speed %d multiplies the rate', async (speed) => {
    const page = await start({ tuning: { 'game.speed': speed, 'pacman.invincible': true } });
    expect(page.watch(60_000).tick / 3600 / speed).toBeCloseTo(1, 2);
  });

  test('the game waits after half a second of silence, and does not rush to catch up', async () => {
    const page = await start();
    page.service.heartbeat();
    vi.advanceTimersByTime(60_000);
    expect(page.snapshot.tick).toBeOneOf([30, 31]);
    expect(page.watch(1000).tick).toBeOneOf([89, 90, 91]);
  });

  test('a pause holds the game through its countdown', async () => {
    const page = await start();
    const { tick } = page.watch(1000);
    page.ask('pause');
    page.watch(5000);
    page.ask('resume', true);
    const shown = [page.watch(200), page.watch(500), page.watch(500)];
    expect(shown).toMatchObject([3, 2, 1].map((countdown) => ({ countdown, tick, paused: true })));
    expect(page.watch(500).tick).toBeGreaterThan(tick);
  });
});

test('at 8x each event arrives exactly once, and the maze crosses once', async () => {
  const page = await start({ tuning: { 'game.speed': 8, 'pacman.invincible': true }, boards: 2 }, 'casual');
  const { phase, score } = page.watch(60_000);
  const count = (kind) => page.events.filter((event) => event.kind === kind).length;
  const scoring = page.events.filter(({ kind }) =>
    ['dot', 'energizer', 'fruit', 'ghostEaten'].includes(kind),
  );
  expect(phase).toBe('won');
  expect(['ready', 'dot', 'energizer', 'won'].map(count)).toEqual([2, 480, 8, 1]);
  expect(scoring.reduce((sum, { value }) => sum + value, 0)).toBe(score);
  expect(page.boards).toBe(1);
});

test.each([
  ['playing', true, (page) => page.ask('command', RIGHT_KEY)],
  ['pausing', true, (page) => page.ask('pause')],
  ['unbuffered steering', true, (page) => page.ask('tune', { 'pacman.buffered': false })],
  ['tuning', false, (page) => page.ask('tune', { 'blinky.speed': 0.5 })],
  ['rewinding', false, (page) => page.ask('seek', 5)],
  ['a bot', false, (page) => page.ask('setPilot', 'casual')],
  ['a jump', false, (page) => page.ask('command', { type: 'level', level: 5 })],
])('after %s, fitness for the high scores is %s', async (_what, ranked, act) => {
  const page = await start();
  page.watch(1000);
  act(page);
  expect(page.snapshot.ranked).toBe(ranked);
});

test('thoughts are sent only on request, and follow tuning while paused', async () => {
  const page = await start({ tuning: { 'ghosts.mode': 'chase' } });
  page.ask('pause');
  expect(page.thoughts).toBeUndefined();
  page.service.showThoughts(true);
  expect(page.thoughts[0].target).toEqual({ x: 14.5, y: 23.5 });
  page.ask('tune', { 'blinky.brain': 'pinky' });
  expect(page.thoughts[0]).toMatchObject({ target: { x: 10.5, y: 23.5 }, lines: [{ from: { x: 14.5 } }] });
  const foreseen = page.thoughts[0].path.map(({ x, y }) => `${Math.floor(x)},${Math.floor(y)}`);
  page.ask('resume', false);
  const { x, y } = page.watch(4000).ghosts[0];
  expect(foreseen).toContain(`${Math.floor(x)},${Math.floor(y)}`);
});

test('a change of mind outlasts a rewind, and the old future stands until play goes on', async () => {
  const page = await start();
  const { tick } = page.watch(4000);
  page.ask('tune', { 'blinky.speed': 0 });
  page.ask('rewind', true);
  page.watch(2000);
  page.ask('rewind', false);
  expect(page.snapshot).toMatchObject({ tick: 0, lastTick: tick, paused: true });
  page.ask('resume', false);
  const later = page.watch(3000);
  expect(later.ghosts[0]).toMatchObject({ x: 14, y: 11.5 });
  expect(later.lastTick).toBe(later.tick);
});

test('a press takes over from a bot', async () => {
  const page = await start({}, 'casual');
  page.ask('command', RIGHT_KEY);
  expect(page.watch(2500)).toMatchObject({ piloted: false, pacman: { dir: RIGHT } });
});

test('a replay plays at any speed to where it ends, and a press takes it over', async () => {
  const player = await start({}, 'casual');
  const { tick, score, pacman } = player.watch(8000);
  const viewer = connect();
  await viewer.service.openReplay(player.service.saveReplay());
  viewer.ask('tune', { 'game.speed': 8 });
  expect(viewer.watch(2000)).toMatchObject({ tick, score, pacman, watching: true, paused: true });
  viewer.ask('seek', 200);
  viewer.ask('resume', false);
  viewer.ask('command', RIGHT_KEY);
  expect(viewer.snapshot).toMatchObject({ watching: false, lastTick: 200, ranked: false });
});

test('the page’s journal restores a game that was rewound and played on', async () => {
  const page = await start({ maze: { name: 'generated' } }, 'casual');
  page.watch(9000);
  page.ask('seek', 300);
  page.ask('command', { type: 'level', level: 4 });
  page.ask('resume', false);
  page.watch(6000);
  page.ask('seek', 500);
  page.ask('tune', { 'inky.brain': 'shortest' });
  const heir = connect();
  await heir.service.continueFrom(page.suspended());
  expect(heir.snapshot).toEqual({ ...page.snapshot, cut: expect.any(Number) });
  expect(JSON.parse(heir.suspended())).toEqual(JSON.parse(page.suspended()));
});

test('a refusal leaves the running game as it was', async () => {
  const page = await start();
  const { cut } = page.watch(1000);
  await expect(page.service.openReplay('{}')).rejects.toThrow(/not a Ghostlight replay/);
  await expect(page.service.continueFrom(page.suspended().slice(0, 99))).rejects.toThrow(/damaged/);
  await expect(
    page.service.start({ ...defaultSetup('arcade'), maze: { text: '?' } }, null),
  ).rejects.toThrow();
  expect(page.watch(1000)).toMatchObject({ cut, tick: expect.toBeOneOf([119, 120]) });
});
