import type { BotName } from '../../bots/names.ts';
import { type Estimate, estimateMean } from '../../bots/statistics.ts';
import type { Trial } from '../../bots/trials.ts';

export interface Measure {
  label: string;
  /** Its estimate in a summary. */
  key: 'clearRate' | 'score' | 'deaths';
  of(trial: Trial): number;
  write(value: number): string;
  moreIs: 'easier' | 'harder';
}

const rounded = (value: number): string => Math.round(value).toLocaleString('en');

export const MEASURES: readonly Measure[] = [
  {
    label: 'Clear rate',
    key: 'clearRate',
    of: ({ cleared }) => Number(cleared),
    write: (rate) => `${(rate * 100).toFixed(1)}%`,
    moreIs: 'easier',
  },
  {
    label: 'Score',
    key: 'score',
    of: ({ score }) => score,
    write: rounded,
    moreIs: 'easier',
  },
  {
    label: 'Lives lost',
    key: 'deaths',
    of: ({ deaths }) => deaths.length,
    write: (lives) => lives.toFixed(2),
    moreIs: 'harder',
  },
];
const [CLEAR_RATE, SCORE, LIVES_LOST] = MEASURES;

/** Nearer than this to never or always, the clear rate has no room left to show a difference. */
const SATURATED = 0.1;

export const HEADLINES = { harder: 'Harder', easier: 'Easier', unclear: 'No clear difference' };

export interface Verdict {
  word: keyof typeof HEADLINES;
  measure: Measure;
  /** Tuned minus default, seed by seed. */
  gap: Estimate;
}

/** The measure is picked from both sides pooled, before any difference is seen, so that only one test is made. */
export function judge(tuned: Trial[], defaults: Trial[]): Verdict {
  const cleared = estimateMean([...tuned, ...defaults].map(CLEAR_RATE.of)).value;
  const measure = cleared < SATURATED ? SCORE : cleared > 1 - SATURATED ? LIVES_LOST : CLEAR_RATE;
  const gap = estimateMean(tuned.map((trial, seed) => measure.of(trial) - measure.of(defaults[seed])));
  if (gap.low <= 0 && gap.high >= 0) return { word: 'unclear', measure, gap };
  return { word: gap.value > 0 === (measure.moreIs === 'easier') ? 'easier' : 'harder', measure, gap };
}

export function explainVerdict({ word, measure, gap }: Verdict): string {
  const size = (value: number): string => measure.write(Math.abs(value)).replace('%', '');
  const signed = (value: number): string => (value < 0 ? '−' : '+') + size(value);
  const unit = measure === CLEAR_RATE ? 'percentage points' : 'a game';
  const change =
    word === 'unclear'
      ? 'within chance of the defaults'
      : `${gap.value < 0 ? 'down' : 'up'} ${size(gap.value)} ${unit}`;
  return `${measure.label}: ${change} (95% interval ${signed(gap.low)} to ${signed(gap.high)}).`;
}

/** The result for someone who cannot see the report. */
export function tellResult(name: string, bot: BotName, [tuned, defaults]: Trial[][]): string {
  const clears = (trials: Trial[]): number => trials.filter(({ cleared }) => cleared).length;
  const start = `Ghostlight’s ${bot} bot cleared ${clears(tuned)} of ${tuned.length} games against “${name}”`;
  if (!defaults) return `${start}.`;
  return `${HEADLINES[judge(tuned, defaults).word]}: ${start}, and ${clears(defaults)} against the defaults.`;
}
