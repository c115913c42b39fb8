import type { Result } from '../bots/play.ts';
import type { Estimate } from '../bots/statistics.ts';
import type { Summary } from '../bots/trials.ts';
import { isOver } from '../sim/state.ts';

export function describeResult(result: Result): string {
  const { seed, score, level, ticks, phase } = result;
  return `Seed ${seed}: ${isOver(result) ? phase : 'unfinished'} on level ${level} with ${score} points, after ${ticks} ticks`;
}

const withInterval = ({ value, low, high }: Estimate, show: (value: number) => string): string =>
  `${show(value)} (95% interval ${show(low)} to ${show(high)})`;

export function describeSummary({ games, clearRate, score, catches }: Summary): string {
  const caught = Object.entries(catches).map(([name, count]) => `${name} ${count}`);
  return [
    `Games       ${games}`,
    `Clear rate  ${withInterval(clearRate, (rate) => `${(rate * 100).toFixed(1)}%`)}`,
    `Mean score  ${withInterval(score, (points) => points.toFixed(0))}`,
    `Catches     ${caught.join(', ')}`,
  ].join('\n');
}
