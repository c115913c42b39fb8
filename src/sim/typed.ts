/** Reads a value as someone typed it into the address or the command line, where it is called `name`. */
export function wholeNumber(name: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new Error(`${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export function oneOf<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((choice) => choice === text.toLowerCase());
  if (chosen) return chosen;
  throw new Error(`${name} must be one of ${choices.join(', ')}, not "${text}".`);
}
