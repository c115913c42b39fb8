import { writeFileSync } from 'node:fs';
import type { Watcher } from '../bots/play.ts';
import { playTrial, summarise, type Trial } from '../bots/trials.ts';
import { writeReplay } from '../replay/file.ts';
import { actionOf, type Move } from '../replay/moves.ts';
import { Timeline } from '../replay/timeline.ts';
import { observe } from '../sim/observe.ts';
import { gamesFor } from '../sim/prepare.ts';
import { report } from '../sim/report.ts';
import type { Game } from '../sim/round.ts';
import { withFile } from './files.ts';
import { describeResult, describeSummary } from './results.ts';
import { parseSimOptions, type SimOptions } from './sim-options.ts';

const STDOUT = 1;
const LINES_PER_WRITE = 128;

function play(game: Game, { bot, maxTicks, record, trace }: SimOptions): Trial {
  const moves: Move[] = [];
  const lines: string[] = [];
  // A write that blocks keeps a long trace from piling up in memory.
  const flush = (): void => writeFileSync(STDOUT, lines.splice(0).join(''));
  const watcher: Watcher = {};
  if (record !== undefined) {
    watcher.pressed = (tick, dir) => moves.push([tick, actionOf({ type: 'steer', seat: 'pacman', dir })]);
  }
  if (trace) {
    watcher.ticked = (state) => {
      if (lines.push(`${JSON.stringify(report(observe(state)))}\n`) === LINES_PER_WRITE) flush();
    };
  }
  const trial = playTrial(game, bot, maxTicks, watcher);
  if (trace) flush();
  if (record !== undefined) {
    const timeline = new Timeline(game, moves).runTo(trial.ticks);
    withFile(record, () => writeFileSync(record, writeReplay(timeline)));
  }
  return trial;
}

export function sim(args: string[]): void {
  const options = parseSimOptions(args);
  const gameWith = gamesFor(options.setup);
  const startedAt = performance.now();
  const trials = Array.from({ length: options.games }, (_, index) =>
    play(gameWith((options.setup.seed + index) >>> 0), options),
  );
  const ticks = trials.reduce((sum, trial) => sum + trial.ticks, 0);
  const ticksPerSecond = Math.round((ticks * 1000) / (performance.now() - startedAt));
  const summary = summarise(trials);

  if (options.json) {
    const games = trials.map(({ cleared: _cleared, deaths: _deaths, ...result }) => result);
    const { clearRate, score, catches } = summary;
    console.log(JSON.stringify({ games, ticksPerSecond, summary: { clearRate, score, catches } }));
  } else if (!options.trace) {
    console.log(trials.length === 1 ? describeResult(trials[0]) : describeSummary(summary));
  }
}
