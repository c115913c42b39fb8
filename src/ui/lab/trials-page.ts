import type { BotName } from '../../bots/names.ts';
import { summarise, type Trial } from '../../bots/trials.ts';
import { writeMaze } from '../../maze/write.ts';
import { runTrials, type TrialPlan } from '../../protocol/trials.ts';
import type { App } from '../app.ts';
import { type Child, el, fill, onChange } from '../dom.ts';
import { copyField, download } from '../files.ts';
import { lettering } from '../lettering.ts';
import { announce } from '../notices.ts';
import { catchesTable, estimatesTable, histogram, type Side } from './charts.ts';
import { commandFor, MAZE_FILE, planTrials } from './experiment.ts';
import { helped } from './help.ts';
import type { Overlays } from './overlays.ts';
import type { Page } from './tabs.ts';
import { botOptions } from './transport.ts';
import { explainVerdict, judge } from './verdict.ts';
import { button, chip, group, isPressed, row, setPressed } from './widgets.ts';

const GAME_COUNTS = [20, 100, 400, 1000];
const HEADLINES = { harder: 'Harder', easier: 'Easier', unclear: 'No clear difference' };
const INTRODUCTION =
  'Did you make it harder? A bot plays this level against your tuning and against the defaults, on the same seeds.';

function verdictOf([tuned, defaults]: Trial[][]): HTMLElement {
  if (!defaults)
    return el(
      'p',
      { className: 'hint' },
      'These are the defaults. Tune something, and run again to compare.',
    );
  const verdict = judge(tuned, defaults);
  announce(HEADLINES[verdict.word]);
  return el(
    'div',
    { className: `verdict ${verdict.word}` },
    el('h3', {}, lettering(HEADLINES[verdict.word])),
    el('p', {}, explainVerdict(verdict)),
  );
}

function sidesOf(results: Trial[][]): Side[] {
  const topScore = Math.max(...results.flat().map(({ score }) => score));
  return results.map((trials, index) => ({
    name: index < results.length - 1 ? 'Tuned' : 'Default',
    summary: summarise(trials, topScore),
  }));
}

function heatSwitches(sides: Side[], showHeat: (side?: Side) => void): HTMLElement {
  const chips = sides.map((side, index) =>
    chip(side.name, 'Colours the floor where the bot was caught.', index === 0, () => {
      for (const other of chips) if (other !== chips[index]) setPressed(other, false);
      showHeat(isPressed(chips[index]) ? side : undefined);
    }),
  );
  showHeat(sides[0]);
  return row(el('h3', { className: 'caption' }, 'Heat map'), ...chips);
}

function commandGroup(plan: TrialPlan): HTMLElement {
  const { maze } = plan.setups[0];
  const field = el('textarea', { 'aria-label': 'Command', readOnly: true, rows: 4, value: commandFor(plan) });
  return group(
    'The same in a terminal',
    field,
    row(
      button(
        'Copy command',
        'It plays the same games. Without the --set options it plays the defaults.',
        () => copyField(field, 'command'),
      ),
      'text' in maze &&
        button(`Download ${MAZE_FILE}`, 'The maze that the command reads.', () =>
          download('maze', 'txt', maze.text),
        ),
    ),
  );
}

export function trialsPage({ client }: App, overlays: Overlays): Page {
  const bot = el('select', { 'aria-label': 'Bot', value: 'casual' }, ...botOptions());
  const games = el(
    'select',
    { 'aria-label': 'Games', value: '400' },
    ...GAME_COUNTS.map((count) => new Option(`${count} games`, `${count}`)),
  );
  const progress = el('progress', { 'aria-label': 'Trials played', hidden: true });
  const stale = el(
    'p',
    { className: 'stale', hidden: true },
    'The tuning or the level has changed since these trials.',
  );
  const report = el('div', { className: 'report' }, el('p', { className: 'hint' }, INTRODUCTION));
  const plan = (): TrialPlan => planTrials(client, bot.value as BotName, Number(games.value));
  let inFront = false;
  let running: AbortController | null = null;
  let shown: { tested: string; maze: string; heat?: Side } | null = null;

  /** Seeds aside, all that the results depend on. */
  const subjectOf = ({ setups }: TrialPlan): string => JSON.stringify({ ...setups[0], seed: 0 });

  function followGame(): void {
    if (!shown || !inFront) return;
    stale.hidden = subjectOf(plan()) === shown.tested;
    const fits = writeMaze(client.board.maze) === shown.maze;
    overlays.setHeat((fits && shown.heat?.summary.deathsByTile) || null);
  }

  function showReport(planned: TrialPlan, maze: string, results: Trial[][]): void {
    const sides = sidesOf(results);
    const result: typeof shown = { tested: subjectOf(planned), maze };
    shown = result;
    const parts: Child[] = [
      verdictOf(results),
      helped(
        `Over ${planned.seeds.length} games a side, each with its 95% confidence interval.`,
        estimatesTable(sides),
      ),
      histogram(sides),
      helped('How many lives each ghost took.', catchesTable(sides)),
      heatSwitches(sides, (side) => {
        result.heat = side;
        followGame();
      }),
      commandGroup(planned),
    ];
    fill(report, ...parts);
  }

  function setRunning(controller: AbortController | null): void {
    running = controller;
    start.textContent = running ? 'Cancel' : 'Run trials';
    start.classList.toggle('primary', !running);
    progress.hidden = !running;
    bot.disabled = games.disabled = running !== null;
  }

  async function run(): Promise<void> {
    const planned = plan();
    const maze = writeMaze(client.board.maze);
    const controller = new AbortController();
    Object.assign(progress, { value: 0, max: planned.seeds.length });
    setRunning(controller);
    try {
      showReport(planned, maze, await runTrials(planned, () => progress.value++, controller.signal));
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      setRunning(null);
    }
  }

  const start = button('Run trials', 'Plays the games in the background, while yours goes on.', () =>
    running ? running.abort() : run(),
  );
  setRunning(null);
  helped('Casual plays like a person. Expert searches ahead, and takes far longer.', bot);
  helped('More games give narrower intervals.', games);
  client.on('tuning', followGame);
  client.on('board', followGame);
  const followLevel = onChange<number>(followGame);
  return {
    element: el('div', { className: 'page' }, row(bot, games, start), progress, stale, report),
    help: 'Measure whether your tuning makes the game harder.',
    update: ({ level }) => followLevel(level),
    turned(front): void {
      inFront = front;
      overlays.setHeat(null);
      followGame();
    },
  };
}
