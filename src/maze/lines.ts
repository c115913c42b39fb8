import { MazeError } from './error.ts';

export interface Line {
  /** Without trailing white space. */
  readonly text: string;
  readonly number: number;
}

export interface Page {
  /** Headers, titles, sizes and comments. */
  readonly above: readonly Line[];
  readonly rows: readonly Line[];
}

export const HEADER = /^([a-z][a-z-]*):\s*(.*)$/s;
const SIZE = /^[\s#%([]*\d{1,3}(\s*[xX×*,;]\s*\d{1,3}|\s+\d{1,3}){0,2}[)\]]?$/;
const UNDERLINE = /^\s*([-=_*~])\1{2,}$/;
const SHORT_TITLE = /^\s*(?![Xx]+$)\p{L}[\p{L}\d]*( \d{1,3})?$/u;
const LABELLED_NUMBERS = /^(\s*[a-zA-Z]\s?([=:]\s?|\d)\d{1,3},?){1,3}$/;
const OUR_ROW = /^[-#.o PGF]*$/;
const WALLED = /^\s*[#%Xx]\S*[#%Xx]$/;
/** A letter that is a cell in none of the notations. */
const PROSE_LETTER = /[^oPpGFXxn]/;

/** A row with a wrong symbol in it must stay a row, so that it is reported rather than skipped. */
function isProse(text: string): boolean {
  if (WALLED.test(text)) return false;
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  if (words.some((word) => PROSE_LETTER.test(word) && new Set(word).size > 1)) return true;
  return LABELLED_NUMBERS.test(text) || (SHORT_TITLE.test(text) && new Set(text.trim()).size > 1);
}

/** Parts the grid from whatever is written above it, and drops the blank lines around it. */
export function splitPage(text: string): Page {
  const texts = text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r\n|\r|\n/);
  const above: Line[] = [];
  let isExact = false;
  for (let index = 0; index < texts.length; index++) {
    const line = texts[index].trimEnd();
    if (line === '') continue;
    const isTitle = isProse(line) || SIZE.test(line) || (above.length > 0 && UNDERLINE.test(line));
    if (!HEADER.test(line) && (!isTitle || (isExact && OUR_ROW.test(line)))) {
      return {
        above,
        rows: texts.slice(index).map((row, i) => ({ text: row.trimEnd(), number: index + i + 1 })),
      };
    }
    // The first row of a file that we wrote may look like a title.
    isExact ||= line.startsWith('format: ghostlight');
    above.push({ text: line, number: index + 1 });
  }
  if (above.length === 0) throw new MazeError('The file is empty.', 1, 1);
  return { above: [], rows: above };
}
