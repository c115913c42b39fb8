import { MazeError } from './error.ts';
import type { Line } from './lines.ts';
import { DOOR, DOT, ENERGIZER, FLOOR, WALL } from './maze.ts';

export interface Notation {
  readonly name: string;
  readonly cells: ReadonlyMap<string, number>;
}

const notation = (name: string, symbols: Record<string, number>): Notation => ({
  name,
  cells: new Map(
    Object.entries(symbols).flatMap(([all, cell]) => [...all].map((one) => [one, cell] as const)),
  ),
});

export const COMMON = notation('common', { '#': WALL, '.': DOT, o: ENERGIZER, '-': DOOR, ' PGF': FLOOR });
export const CLASSROOM = notation('classroom', { Xx: WALL, ' ': FLOOR });
/** The contest's larger layouts number more than four players. */
export const BERKELEY = notation('Berkeley', { '%': WALL, '.': DOT, o: ENERGIZER, ' PG123456789': FLOOR });
export const PACMANCODE = notation('pacmancode', {
  X0123456789: WALL,
  '+.': DOT,
  Pp: ENERGIZER,
  '=': DOOR,
  'n-|': FLOOR,
});

const THOSE_THAT_WORK =
  'These notations work: common (# . o - P G F), classroom (X and spaces), Berkeley .lay (% . o P G 1-4) ' +
  'and pacmancode (X 0-9 + . P p n - | =, with spaces between).';

const NOT_TEXT = 'This is not UTF-8 text. Save the maze as plain text in UTF-8.';

function describe(symbol: string): string {
  if (symbol === '\t') return 'A tab';
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(symbol)) return `"${symbol}"`;
  return `The character U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Refuses a file for the symbol at `index` of a line. */
export function refusal({ text, number }: Line, index: number, fault: string): MazeError {
  const [symbol] = text.slice(index, index + 2);
  const isText = symbol !== '\0' && symbol !== '\uFFFD';
  const cause = isText ? `${describe(symbol)} ${fault}. ${THOSE_THAT_WORK}` : NOT_TEXT;
  return new MazeError(cause, number, index + 1);
}

const SPACED = /^\s*\S(\s+\S)+$/;

/** Goes by what most rows look like, so that one wrong symbol is reported as such. Null if none fits. */
export function notationOf(rows: readonly Line[]): Notation | null {
  const count = (test: (text: string) => boolean): number => rows.filter(({ text }) => test(text)).length;
  const spaced = count((text) => /[\d+.nPp|=-]/.test(text) && !/[#%]/.test(text) && SPACED.test(text));
  // In the tutorial's early files a dot is blank space, and they have no wall symbol.
  const hasWalls = count((text) => /[X\d]/.test(text)) > 0;
  const votes: [Notation, number][] = [
    [PACMANCODE, hasWalls ? spaced : 0],
    [COMMON, count((text) => text.includes('#'))],
    [BERKELEY, count((text) => text.includes('%'))],
    [CLASSROOM, count((text) => /[Xx]/.test(text) && !SPACED.test(text))],
  ];
  const [winner, most] = votes.reduce((best, vote) => (vote[1] > best[1] ? vote : best));
  return most > 0 ? winner : null;
}
