import type { BotName } from '../../bots/names.ts';
import { writeMaze } from '../../maze/write.ts';
import { runTrials, type TrialPlan } from '../../protocol/trials.ts';
import type { App } from '../app.ts';
import { el, fill } from '../dom.ts';
import { announce } from '../notices.ts';
import { changeList } from './changes.ts';
import type { Side } from './charts.ts';
import { planTrials, tunedLevel } from './experiment.ts';
import { followGame } from './follow.ts';
import { heatOf } from './heat.ts';
import { helped } from './help.ts';
import type { Overlays } from './overlays.ts';
import type { Presets } from './presets.ts';
import { reportOn } from './report.ts';
import type { Page } from './tabs.ts';
import { tellResult } from './verdict.ts';
import { botOptions, button, group, hint, row } from './widgets.ts';

const GAME_COUNTS = [20, 100, 400, 1000];
const INTRODUCTION =
  'Did you make it harder? A bot plays this level against your tuning and against the defaults, on the same seeds.';

function progressBar(): { element: HTMLElement; show(played: number, planned: number): void } {
  const bar = el('progress', { 'aria-label': 'Trials played' });
  const count = el('span', { className: 'hint' });
  return {
    element: el('div', { className: 'progress' }, bar, count),
    show(played, planned): void {
      Object.assign(bar, { max: planned, value: played });
      count.textContent = `${played} of ${planned}`;
    },
  };
}

export function trialsPage({ client }: App, overlays: Overlays, presets: Presets): Page {
  const bot = el('select', { 'aria-label': 'Bot', value: 'casual' }, ...botOptions());
  const counts = GAME_COUNTS.map((count) => new Option(`${count} games`, `${count}`));
  const games = el('select', { 'aria-label': 'Games', value: '400' }, ...counts);
  const progress = progressBar();
  const stale = el(
    'p',
    { className: 'stale', hidden: true },
    'The tuning or the level has changed since these trials.',
  );
  const report = el(
    'div',
    { className: 'report' },
    hint(INTRODUCTION),
    group('On trial', changeList(client, 'Nothing is tuned yet. Change a ghost, or pick a preset above.')),
  );
  let inFront = false;
  let running: AbortController | null = null;
  let shown: { subject: string; maze: string; heat?: Side } | null = null;

  /** The bot and the seeds aside, all that the results depend on. */
  const subjectOnScreen = (): string => JSON.stringify({ ...tunedLevel(client), seed: 0 });

  function compareWithGame(): void {
    if (!shown || !inFront) return;
    const { maze } = client.board;
    const side = writeMaze(maze) === shown.maze ? shown.heat : undefined;
    stale.hidden = subjectOnScreen() === shown.subject;
    overlays.setHeat(side ? heatOf(maze, side.summary.deathsByTile) : null);
  }

  function setRunning(controller: AbortController | null): void {
    running = controller;
    start.textContent = running ? 'Cancel' : 'Run trials';
    start.classList.toggle('primary', !running);
    progress.element.hidden = !running;
    bot.disabled = games.disabled = running !== null;
  }

  async function runAndReport(plan: TrialPlan, signal: AbortSignal): Promise<void> {
    const { name } = presets;
    const tried = { subject: subjectOnScreen(), maze: writeMaze(client.board.maze) };
    const results = await runTrials(plan, (played) => progress.show(played, plan.seeds.length), signal);
    const parts = reportOn({ name, plan, results }, (heat) => {
      shown = { ...tried, heat };
      compareWithGame();
    });
    fill(report, ...parts);
    announce(tellResult(name, plan.bot, results));
  }

  async function run(): Promise<void> {
    const controller = new AbortController();
    setRunning(controller);
    try {
      await runAndReport(planTrials(client, bot.value as BotName, Number(games.value)), controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      setRunning(null);
    }
  }

  const start = button('Run trials', 'Plays the games in the background, while yours goes on.', () =>
    running ? running.abort() : run(),
  );
  start.classList.add('run');
  setRunning(null);
  helped('Casual plays like a person. Expert searches ahead, and takes far longer.', bot);
  helped('More games give narrower intervals.', games);
  followGame(client, compareWithGame);
  return {
    element: el('div', { className: 'page' }, row(bot, games, start), progress.element, stale, report),
    help: 'Measure whether your tuning makes the game harder.',
    turned(front): void {
      inFront = front;
      overlays.setHeat(null);
      compareWithGame();
    },
  };
}
