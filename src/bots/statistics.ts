/** A measurement with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Histogram {
  /** Bin `n` counts the values from `n * binWidth` up to the next bin's. */
  binWidth: number;
  counts: number[];
}

const Z_95 = 1.96;
const MOST_BINS = 20;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Wilson's interval, which stays honest when the rate is near 0 or 1. */
export function estimateRate(hits: number, tries: number): Estimate {
  const squared = Z_95 * Z_95;
  const value = hits / Math.max(1, tries);
  const middle = (hits + squared / 2) / (tries + squared);
  const reach = (Z_95 * Math.sqrt(hits * (1 - value) + squared / 4)) / (tries + squared);
  return { value, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** By the normal approximation. */
export function estimateMean(values: number[]): Estimate {
  const count = values.length;
  const value = sum(values) / Math.max(1, count);
  const squares = sum(values.map((each) => (each - value) ** 2));
  const reach = count > 1 ? Z_95 * Math.sqrt(squares / (count - 1) / count) : 0;
  return { value, low: value - reach, high: value + reach };
}

/** Counts values from 0 to `top` in bins of a round width. */
export function histogramOf(values: number[], top: number): Histogram {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, top / MOST_BINS)));
  const binWidth = decade * ([1, 2, 5].find((step) => top < step * decade * MOST_BINS) ?? 10);
  const counts = new Array<number>(Math.floor(top / binWidth) + 1).fill(0);
  for (const value of values) counts[Math.floor(value / binWidth)]++;
  return { binWidth, counts };
}
