import type { Estimate } from '../../bots/statistics.ts';
import type { Summary } from '../../bots/trials.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import { type Child, el } from '../dom.ts';
import { MEASURES, type Measure } from './verdict.ts';
import { ghostIcon, group } from './widgets.ts';
import { capitalised } from './wording.ts';

/** One side of a comparison. Its name is also the class that colours it. */
export interface Side {
  name: 'Tuned' | 'Default';
  summary: Summary;
}

const bar = ({ name }: Side, share: number): HTMLElement =>
  el('i', { className: `bar ${name}`, style: `--share: ${share}` });

const line = (head: Child[], cells: Child[][]): HTMLElement =>
  el('tr', {}, el('th', { scope: 'row' }, ...head), ...cells.map((cell) => el('td', {}, ...cell)));

function table(corner: string, sides: Side[], lines: HTMLElement[]): HTMLElement {
  const heads = sides.map(({ name }) => el('th', { scope: 'col', className: name }, name));
  const top = el('tr', {}, el('th', { scope: 'col', className: 'caption' }, corner), ...heads);
  return el('table', {}, el('thead', {}, top), el('tbody', {}, ...lines));
}

/** The sides' intervals on one axis, where the eye can see whether they overlap. */
function intervalsLine(sides: Side[], { key }: Measure): HTMLElement {
  const top = Math.max(1, ...sides.map(({ summary }) => summary[key].high));
  const bars = sides.map(({ name, summary: { [key]: estimate } }) => {
    const style = `--low: ${Math.max(0, estimate.low) / top}; --high: ${estimate.high / top}`;
    return el('i', { className: `interval ${name}`, style });
  });
  return el('tr', { 'aria-hidden': 'true' }, el('td'), el('td', { colSpan: sides.length }, ...bars));
}

export function estimatesTable(sides: Side[]): HTMLElement {
  const lines = MEASURES.flatMap((measure) => {
    const { label, key, write } = measure;
    const cell = ({ value, low, high }: Estimate): Child[] => [
      el('strong', {}, write(value)),
      el('small', {}, `${write(Math.max(0, low))} to ${write(high)}`),
    ];
    const cells = sides.map(({ summary }) => cell(summary[key]));
    return [line([label], cells), intervalsLine(sides, measure)];
  });
  return table('Means', sides, lines);
}

export function catchesTable(sides: Side[]): HTMLElement {
  const most = Math.max(1, ...sides.flatMap(({ summary }) => Object.values(summary.catches)));
  const lines = GHOST_NAMES.map((name) => {
    const cells = sides.map((side) => {
      const count = side.summary.catches[name];
      return [el('div', { className: 'count' }, bar(side, count / most), String(count))];
    });
    return line([ghostIcon(name), capitalised(name)], cells);
  });
  return table('Catches', sides, lines);
}

/** The sides must share their bins. */
export function histogram(sides: Side[]): HTMLElement {
  const { binWidth, counts } = sides[0].summary.histogram;
  const tallest = Math.max(...sides.flatMap(({ summary }) => summary.histogram.counts));
  const scoreAt = (bin: number): string => (bin * binWidth).toLocaleString('en');
  const columns = counts.map((_, bin) => {
    const heights = sides.map(({ summary }) => summary.histogram.counts[bin]);
    const words = sides.map(({ name }, index) => `${name} ${heights[index]}`).join(', ');
    const help = `Games that scored ${scoreAt(bin)} to ${scoreAt(bin + 1)}: ${words}.`;
    const bars = sides.map((side, index) => bar(side, heights[index] / tallest));
    return el('div', { role: 'img', 'aria-label': help, 'data-help': help }, ...bars);
  });
  const labels = [0, counts.length / 2, counts.length].map((bin) => el('span', {}, scoreAt(bin)));
  return group(
    'Games by score',
    el('div', { className: 'histogram' }, ...columns),
    el('div', { className: 'axis hint', 'aria-hidden': 'true' }, ...labels),
  );
}
