import type { Estimate } from '../../bots/statistics.ts';
import type { Summary } from '../../bots/trials.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';
import { MEASURES } from './verdict.ts';
import { capitalised, group } from './widgets.ts';

/** One side of a comparison. Its name is also the class that colours it. */
export interface Side {
  name: 'Tuned' | 'Default';
  summary: Summary;
}

const bar = ({ name }: Side, share: number): HTMLElement =>
  el('i', { className: `bar ${name}`, style: `--share: ${share}` });

function table(
  corner: string,
  sides: Side[],
  rows: [head: (Node | string)[], cells: Node[][]][],
): HTMLElement {
  const heads = sides.map(({ name }) => el('th', { scope: 'col', className: name }, name));
  const lines = rows.map(([head, cells]) =>
    el('tr', {}, el('th', { scope: 'row' }, ...head), ...cells.map((cell) => el('td', {}, ...cell))),
  );
  const top = el('tr', {}, el('th', { scope: 'col', className: 'caption' }, corner), ...heads);
  return el('table', {}, el('thead', {}, top), el('tbody', {}, ...lines));
}

export function estimatesTable(sides: Side[]): HTMLElement {
  const cell = ({ value, low, high }: Estimate, write: (value: number) => string): Node[] => [
    el('strong', {}, write(value)),
    el('small', {}, `${write(Math.max(0, low))} to ${write(high)}`),
  ];
  return table(
    'Means',
    sides,
    MEASURES.map(({ label, key, write }) => [[label], sides.map(({ summary }) => cell(summary[key], write))]),
  );
}

export function catchesTable(sides: Side[]): HTMLElement {
  const most = Math.max(1, ...sides.flatMap(({ summary }) => Object.values(summary.catches)));
  return table(
    'Catches',
    sides,
    GHOST_NAMES.map((name) => [
      [el('span', { style: `color: var(--${name})` }, icon('ghost')), capitalised(name)],
      sides.map((side) => {
        const count = side.summary.catches[name];
        return [el('div', { className: 'count' }, bar(side, count / most), String(count))];
      }),
    ]),
  );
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
