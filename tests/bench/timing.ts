export function millisecondsOf(work) {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

/** The value that this share of `values` does not exceed. */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const medianMs = (work, runs = 5) =>
  quantile(
    Array.from({ length: runs }, () => millisecondsOf(work)),
    0.5,
  );
