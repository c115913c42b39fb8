import { tilesUnder, tilesWhere } from './corridors.ts';
import { type Draft, draftOf, tidyName } from './draft.ts';
import { FORMAT } from './headers.ts';
import { MAX_GHOSTS } from './limits.ts';
import { type Maze, NO_UP, SLOW } from './maze.ts';

/** By cell: WALL, FLOOR, DOT, ENERGIZER, DOOR. */
const SYMBOLS = '# .o-';

/** Tiles as a header lists them, with neighbours in a row joined into runs. */
function listOf({ width }: Draft, tiles: number[]): string {
  const runs: { first: number; last: number }[] = [];
  for (const tile of tiles) {
    const run = runs.at(-1);
    if (run?.last === tile - 1 && tile % width > 0) run.last = tile;
    else runs.push({ first: tile, last: tile });
  }
  const columns = (first: number, last: number): string =>
    first === last ? `${first % width}` : `${first % width}-${last % width}`;
  return runs.map(({ first, last }) => `${columns(first, last)},${Math.floor(first / width)}`).join(' ');
}

export function writeDraft(draft: Draft): string {
  const { width, height, ghosts, ghostCount } = draft;
  const symbols = Array.from(draft.cells, (cell) => SYMBOLS[cell]);
  const headers = [`format: ${FORMAT}`, `name: ${tidyName(draft.name)}`];
  const list = (key: string, tiles: number[]): void => {
    if (tiles.length > 0) headers.push(`${key}: ${listOf(draft, tiles)}`);
  };
  // The grid shows a mark only on bare floor, and gives ghosts in reading order.
  const place = (symbol: string, key: string, tiles: number[]): boolean => {
    const fits = tiles.every((tile, i) => symbols[tile] === ' ' && (i === 0 || tile > tiles[i - 1]));
    if (fits) for (const tile of tiles) symbols[tile] = symbol;
    else list(key, tiles);
    return fits;
  };
  if (draft.pacman) place('P', 'pacman-at', tilesUnder(draft, draft.pacman));
  if (draft.fruit) place('F', 'fruit-at', tilesUnder(draft, draft.fruit));
  const shown = place('G', 'ghosts-at', ghosts) ? Math.min(ghosts.length, MAX_GHOSTS) : 0;
  if (ghostCount !== (shown || null)) headers.push(`ghosts: ${ghostCount ?? 'any'}`);
  if (!draft.wraps) headers.push('tunnels: no');
  const marked = (trait: number): number[] => tilesWhere(draft.marks, (marks) => marks & trait);
  list('slow', marked(SLOW));
  list('no-up', marked(NO_UP));

  const rows = Array.from({ length: height }, (_, y) =>
    symbols
      .slice(y * width, (y + 1) * width)
      .join('')
      .trimEnd(),
  );
  const top = rows.findIndex(Boolean);
  const end = rows.findLastIndex(Boolean) + 1;
  const margin = [top, width - Math.max(...rows.map((row) => row.length)), height - end];
  if (margin.some(Boolean)) headers.push(`margin: ${margin.join(' ')}`);
  return `${[...headers, '', ...rows.slice(top, end)].join('\n')}\n`;
}

/** Writes the starts too, so that the text does not depend on how a release derives them. */
export const writeMaze = (maze: Maze): string => writeDraft(draftOf(maze));
