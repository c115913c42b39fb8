import { isInside, middleOf } from './corridors.ts';
import { type Draft, tidyName } from './draft.ts';
import { MazeError } from './error.ts';
import { MAX_GHOSTS, MAX_SIDE } from './limits.ts';
import { HEADER, type Line } from './lines.ts';
import { NO_UP, SLOW, type Spot } from './maze.ts';

export const FORMAT = 'ghostlight 1';

/** Rows and columns of bare floor at the edges, which a text file would lose as blank space. */
export interface Margin {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

interface Header {
  readonly value: string;
  /** An error that says what the value should have been. */
  expected(what: string): MazeError;
}

export type Headers = ReadonlyMap<string, Header>;

/** A key that comes twice has its last value. Unknown keys are as good as titles. */
export function headersOf(lines: readonly Line[]): Headers {
  const headers = new Map<string, Header>();
  for (const { text, number } of lines) {
    const [, key, value] = HEADER.exec(text) ?? [];
    if (!key) continue;
    const column = text.length - value.length + 1;
    headers.set(key, {
      value,
      expected: (what) => new MazeError(`"${key}" must be ${what}.`, number, column),
    });
  }
  const format = headers.get('format');
  if (format?.value.startsWith('ghostlight') && format.value !== FORMAT) {
    throw format.expected(`"${FORMAT}": this file may be from a later release`);
  }
  return headers;
}

export function marginOf(headers: Headers): Margin {
  const header = headers.get('margin');
  if (!header) return { top: 0, right: 0, bottom: 0 };
  const [top, right, bottom] = (/^(\d+) (\d+) (\d+)$/.exec(header.value) ?? []).slice(1).map(Number);
  if (!(top + bottom < MAX_SIDE && right < MAX_SIDE)) {
    throw header.expected('the floor to add at the top, right and bottom, such as "1 0 1"');
  }
  return { top, right, bottom };
}

/** Reads "3,5" as one tile and "0-5,14" as a run of them along a row. */
function runsOf(draft: Draft, header: Header): number[][] {
  const items = header.value.split(/\s+/);
  let room = draft.cells.length + MAX_GHOSTS;
  return items.map((item) => {
    const [, first, last = first, row] = /^(\d+)(?:-(\d+))?,(\d+)$/.exec(item) ?? [];
    const length = Number(last) - Number(first) + 1;
    room -= length;
    if (!(length > 0 && room >= 0 && isInside(draft, Number(last), Number(row)))) {
      throw header.expected(`a list of different tiles inside the maze, such as "3,5 0-4,7"`);
    }
    return Array.from({ length }, (_, i) => Number(row) * draft.width + Number(first) + i);
  });
}

function spotOf(draft: Draft, header: Header): Spot {
  const [run, ...others] = runsOf(draft, header);
  if (others.length > 0 || run.length > 2) throw header.expected('one tile, or two side by side');
  const { x, y } = middleOf(draft, run[0]);
  return { x: x + (run.length - 1) / 2, y };
}

function ghostCountOf(header: Header): number | null {
  if (header.value === 'any') return null;
  if (!/^[0-4]$/.test(header.value)) throw header.expected(`0 to ${MAX_GHOSTS}, or "any"`);
  return Number(header.value);
}

function mark(draft: Draft, header: Header, trait: number): void {
  for (const tile of runsOf(draft, header).flat()) draft.marks[tile] |= trait;
}

export function applyHeaders(draft: Draft, headers: Headers): void {
  for (const [key, header] of headers) {
    if (key === 'name') draft.name = tidyName(header.value);
    else if (key === 'ghosts') draft.ghostCount = ghostCountOf(header);
    else if (key === 'slow') mark(draft, header, SLOW);
    else if (key === 'no-up') mark(draft, header, NO_UP);
    else if (key === 'pacman-at') draft.pacman = spotOf(draft, header);
    else if (key === 'fruit-at') draft.fruit = spotOf(draft, header);
    else if (key === 'ghosts-at') draft.ghosts = runsOf(draft, header).flat();
    else if (key === 'tunnels') {
      if (header.value !== 'yes' && header.value !== 'no') throw header.expected('"yes" or "no"');
      draft.wraps = header.value === 'yes';
    }
  }
}
