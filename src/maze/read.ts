import { survey } from './build.ts';
import { bestRegion, linkCorridors, middleOf, tilesUnder } from './corridors.ts';
import { DIRS } from './direction.ts';
import { type Draft, filledDraft, tidyName } from './draft.ts';
import { MazeError } from './error.ts';
import { applyHeaders, FORMAT, headersOf, marginOf } from './headers.ts';
import { MAX_BYTES, MAX_GHOSTS, TOO_MANY_BYTES } from './limits.ts';
import { type Line, splitPage } from './lines.ts';
import { DOT, FLOOR, type Maze, type Spot, WALL } from './maze.ts';
import { BERKELEY, CLASSROOM, COMMON, type Notation, notationOf, PACMANCODE, refusal } from './notations.ts';
import { checkLookalikes, type Sheet, sheetOf } from './sheet.ts';
import { derivePacman } from './starts.ts';

/** Where a mark stands: on its one tile, or between two side by side. */
function spotOf(sheet: Sheet, draft: Draft, tiles: number[], what: string): Spot | null {
  if (tiles.length === 0) return null;
  const isPair = tiles[1] === tiles[0] + 1 && tiles[1] % draft.width > 0;
  const extra = tiles[isPair ? 2 : 1];
  if (extra !== undefined) throw sheet.errorAt(extra, `${what} is marked twice. Keep one of the marks.`);
  const { x, y } = middleOf(draft, tiles[0]);
  return { x: isPair ? x + 0.5 : x, y };
}

function placeMarks(sheet: Sheet, draft: Draft, symbols: string): void {
  const tilesOf = (mark: string): number[] =>
    [...symbols.matchAll(new RegExp(mark, 'g'))].map((at) => at.index);
  draft.pacman = spotOf(sheet, draft, tilesOf('P'), "Pac-Man's start");
  draft.fruit = spotOf(sheet, draft, tilesOf('F'), "The fruit's place");
  draft.ghosts = ['[G1]', ...'23456789'].flatMap(tilesOf);
  if (draft.ghosts.length > 0) draft.ghostCount = Math.min(draft.ghosts.length, MAX_GHOSTS);
}

/** The main passages are those with the most wall along them: the space around a maze can be larger. */
function scatterDots(draft: Draft): void {
  const site = linkCorridors(draft, true);
  const wallsBeside = (tile: number): number =>
    DIRS.filter((dir) => draft.cells[site.neighbours[tile * 4 + dir]] === WALL).length;
  const passages = bestRegion(site, wallsBeside).sort((a, b) => a - b);
  if (passages.length === 0) return;
  const start = tilesUnder(draft, derivePacman(site, passages, []))[0];
  for (const tile of passages) if (tile !== start) draft.cells[tile] = DOT;
  draft.pacman = middleOf(draft, start);
}

function draftFrom(sheet: Sheet, notation: Notation): Draft {
  const draft = filledDraft(sheet.width, sheet.rows.length, FLOOR);
  const symbols = sheet.rows.map((row) => row.padEnd(sheet.width)).join('');
  draft.cells = draft.cells.map((_, tile) => notation.cells.get(symbols[tile]) ?? FLOOR);
  if (notation === CLASSROOM) scatterDots(draft);
  else if (notation !== PACMANCODE) placeMarks(sheet, draft, symbols);
  if (notation === BERKELEY) {
    draft.wraps = false;
    draft.ghostCount ??= 0;
  }
  return draft;
}

/** With no wall symbol to go by, a grid is in the common notation or in none of ours. */
function wallessNotation(rows: readonly Line[]): Notation {
  for (const row of rows) {
    const index = row.text.split('').findIndex((symbol) => !COMMON.cells.has(symbol));
    if (index >= 0) throw refusal(row, index, 'does not start a maze in any notation that Ghostlight reads');
  }
  return COMMON;
}

function parse(text: string, name: string): { draft: Draft; sheet: Sheet } {
  if (text.length > MAX_BYTES) throw new MazeError(TOO_MANY_BYTES, 1, 1);
  const { above, rows } = splitPage(text);
  const written = headersOf(above);
  const isOurs = written.get('format')?.value === FORMAT;
  const notation = isOurs ? COMMON : (notationOf(rows) ?? wallessNotation(rows));
  const headers = notation === COMMON ? written : headersOf([]);
  const sheet = sheetOf(rows, notation, marginOf(headers));
  if (!isOurs) checkLookalikes(rows, notation);
  const draft = draftFrom(sheet, notation);
  draft.name = tidyName(name);
  applyHeaders(draft, headers);
  return { draft, sheet };
}

/** Reads a grid in any of the notations, whether or not it can be played. */
export const readDraft = (text: string, name = ''): Draft => parse(text, name).draft;

/** Reads a playable maze, or throws a MazeError. `name` is for a text that does not name itself. */
export function readMaze(text: string, name = ''): Maze {
  const { draft, sheet } = parse(text, name);
  const { maze, problems } = survey(draft);
  if (maze && problems.length === 0) return maze;
  throw sheet.errorAt(problems[0].tile, problems[0].message);
}
