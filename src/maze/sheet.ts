import { MazeError } from './error.ts';
import type { Margin } from './headers.ts';
import { MAX_SIDE } from './limits.ts';
import type { Line } from './lines.ts';
import { BERKELEY, type Notation, PACMANCODE, refusal } from './notations.ts';

/** A file's grid as rows of valid symbols, one to a cell. */
export interface Sheet {
  readonly width: number;
  /** A short row ends in floor. */
  readonly rows: readonly string[];
  /** An error at the place in the file that a tile came from. */
  errorAt(tile: number, message: string): MazeError;
}

const LIMIT = `A maze can be at most ${MAX_SIDE} by ${MAX_SIDE} cells`;
const isPadding = ({ text }: Line): boolean => /^[X\s]*$/.test(text);
const firstSymbol = ({ text }: Line): number => text.search(/\S/);

function checkSymbols(lines: readonly Line[], notation: Notation): void {
  const isSpaced = notation === PACMANCODE;
  for (const line of lines) {
    const { text } = line;
    for (let index = 0; index < text.length; index++) {
      if (isSpaced && /[ \t]/.test(text[index])) continue;
      if (!notation.cells.has(text[index])) {
        throw refusal(
          line,
          index,
          `is not a cell in the ${notation.name} notation, which this file seems to use`,
        );
      }
      if (isSpaced && /\S/.test(text.charAt(index - 1)))
        throw refusal(line, index, 'needs a space before it');
    }
  }
}

/** Catches files that use only our symbols, but would be a different maze if taken cell by cell. */
export function checkLookalikes(lines: readonly Line[], notation: Notation): void {
  const [first] = lines;
  if (notation === PACMANCODE) {
    if (lines.some(({ text }) => /[^\d.\s]/.test(text))) return;
    const fault = 'starts a table of digits with no path symbols: sprite rotations or the like, not a maze';
    throw refusal(first, firstSymbol(first), fault);
  }
  if (first.text.length > 4 && lines.every(({ text }) => /^(. )*.?$/.test(text))) {
    throw refusal(
      first,
      firstSymbol(first),
      'is followed by a space, as is every cell: only pacmancode does that',
    );
  }
  if (lines.length > 4 && lines.every(({ text }, row) => row % 2 === 0 || text === '')) {
    throw new MazeError(
      'Every other line is blank. Remove the blank lines between the rows.',
      lines[1].number,
      1,
    );
  }
}

/** Where walls are not drawn with digits, the innermost row of padding is the maze's own wall. */
function withoutPadding(padded: readonly Line[]): readonly Line[] {
  const lines = padded.filter(({ text }) => text !== '');
  const isWall = (line: Line): boolean => /\d/.test(line.text);
  const first = lines.findIndex((line) => !isPadding(line));
  const last = lines.findLastIndex((line) => !isPadding(line));
  return lines.slice(
    isWall(lines[first]) ? first : Math.max(0, first - 1),
    last + (isWall(lines[last]) ? 1 : 2),
  );
}

/** The first line sets the width. Wall beyond it is dropped, but nothing that matters to the game. */
function cutToFirstLine(lines: readonly Line[]): readonly Line[] {
  const width = lines[0].text.length;
  return lines.map(({ text, number }) => {
    const lost = text.slice(width).search(/[^% ]/);
    if (lost < 0) return { text: text.slice(0, width), number };
    const cause = `"${text[width + lost]}" is outside the maze: the first row sets the width, which is ${width}.`;
    throw new MazeError(cause, number, width + lost + 1);
  });
}

export function sheetOf(grid: readonly Line[], notation: Notation, margin: Margin): Sheet {
  checkSymbols(grid, notation);
  const isSpaced = notation === PACMANCODE;
  const lines = isSpaced ? withoutPadding(grid) : notation === BERKELEY ? cutToFirstLine(grid) : grid;
  const errorIn = (row: number, column: number, message: string): MazeError => {
    const { text, number } = lines[Math.max(0, Math.min(row, lines.length - 1))];
    const index = isSpaced ? ([...text.matchAll(/\S/g)][column]?.index ?? text.length) : column;
    return new MazeError(message, number, index + 1);
  };

  const height = margin.top + lines.length + margin.bottom;
  if (height > MAX_SIDE) throw errorIn(MAX_SIDE, 0, `${LIMIT}, and this one has ${height} rows.`);
  const rows = lines.map(({ text }) => (isSpaced ? text.replace(/\s/g, '') : text));
  const width = Math.max(...rows.map((row) => row.length)) + margin.right;
  if (width > MAX_SIDE) {
    const row = rows.findIndex(({ length }) => length + margin.right > MAX_SIDE);
    throw errorIn(row, MAX_SIDE, `${LIMIT}, and this one has ${width} columns.`);
  }
  return {
    width,
    rows: [...Array(margin.top).fill(''), ...rows, ...Array(margin.bottom).fill('')],
    errorAt: (tile, message) => errorIn(Math.floor(tile / width) - margin.top, tile % width, message),
  };
}
