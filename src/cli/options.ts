export function wholeNumber(option: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new Error(
    `--${option.replace(/^--/, '')} must be a whole number from ${least} to ${most}, not "${text}".`,
  );
}

export function oneOf<Choice extends string>(
  option: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((choice) => choice === text.toLowerCase());
  if (chosen) return chosen;
  throw new Error(`--${option} must be one of ${choices.join(', ')}, not "${text}".`);
}
