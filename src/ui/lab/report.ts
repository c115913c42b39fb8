import { summarise, type Trial } from '../../bots/trials.ts';
import type { TrialPlan } from '../../protocol/trials.ts';
import { HEAT_COLOURS } from '../../render/palette.ts';
import { type Child, el } from '../dom.ts';
import { download } from '../files.ts';
import { lettering } from '../lettering.ts';
import { catchesTable, estimatesTable, histogram, type Side } from './charts.ts';
import { commandFor, MAZE_FILE } from './experiment.ts';
import { helped } from './help.ts';
import { linkTo } from './preset-link.ts';
import { explainVerdict, HEADLINES, judge, tellResult } from './verdict.ts';
import { button, chip, copier, group, isPressed, row, setPressed } from './widgets.ts';

/** Trials that have been played. */
export interface Outcome {
  /** Of the preset that was tried. */
  name: string;
  plan: TrialPlan;
  results: Trial[][];
}

function sidesOf(results: Trial[][]): Side[] {
  const topScore = Math.max(...results.flat().map(({ score }) => score));
  return results.map((trials, index) => ({
    name: index < results.length - 1 ? 'Tuned' : 'Default',
    summary: summarise(trials, topScore),
  }));
}

function verdictOf({ name, plan, results }: Outcome): HTMLElement {
  const [tuned, defaults] = results;
  const verdict = defaults && judge(tuned, defaults);
  const result = copier(
    'result',
    'Copies the result in words, with a link that lets a friend play these ghosts.',
    async () => `${tellResult(name, plan.bot, results)} Try it: ${await linkTo(name, plan.setups[0])}`,
  );
  return el(
    'div',
    { className: `verdict stack ${verdict?.word ?? ''}` },
    row(el('h3', {}, lettering(verdict ? HEADLINES[verdict.word] : 'Defaults')), result.button),
    el('p', {}, verdict ? explainVerdict(verdict) : 'Tune something, and run again to compare.'),
    result.field,
  );
}

function heatSwitches(sides: Side[], showHeat: (side?: Side) => void): HTMLElement {
  const help = 'Colours the floor where the bot was caught. Press again to see the overlays instead.';
  const chips = sides.map((side, index) =>
    chip(side.name, help, index === 0, () => {
      for (const other of chips) if (other !== chips[index]) setPressed(other, false);
      showHeat(isPressed(chips[index]) ? side : undefined);
    }),
  );
  showHeat(sides[0]);
  const ramp = el('i', { style: `background: linear-gradient(90deg, ${HEAT_COLOURS.join()})` });
  const legend = el('span', { className: 'legend hint' }, 'Few', ramp, 'Many');
  return group('Deaths on the floor', row(...chips, legend));
}

function commandGroup(plan: TrialPlan): HTMLElement {
  const { maze } = plan.setups[0];
  const command = copier(
    'command',
    'Copies the command that plays the same games. Without its --set options it plays the defaults.',
    () => commandFor(plan),
  );
  const mazeFile =
    'text' in maze &&
    button(`Download ${MAZE_FILE}`, 'The maze that the command reads.', () =>
      download('maze', 'txt', maze.text),
    );
  return group('The same in a terminal', row(command.button, mazeFile), command.field);
}

/** `showHeat` hears which side's deaths belong on the floor: at once, and after each switch. */
export function reportOn(outcome: Outcome, showHeat: (side?: Side) => void): Child[] {
  const { plan, results } = outcome;
  const sides = sidesOf(results);
  return [
    verdictOf(outcome),
    helped(
      `Over ${plan.seeds.length} games a side. The bright end of each bar is its 95% confidence interval.`,
      estimatesTable(sides),
    ),
    histogram(sides),
    helped('How many lives each ghost took.', catchesTable(sides)),
    heatSwitches(sides, showHeat),
    commandGroup(plan),
  ];
}
