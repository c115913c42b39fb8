import { hasShutTunnel } from './corridors.ts';
import { MAX_NAME_LENGTH } from './limits.ts';
import { FLOOR, HOUSE, type Maze, NO_UP, SLOW, type Spot, tileAt } from './maze.ts';

/** A maze as someone wrote or drew it. It may be unplayable, and what it leaves out is derived. */
export interface Draft {
  name: string;
  width: number;
  height: number;
  /** As in a Maze, but never HOUSE: the house is whatever lies behind the door. */
  cells: Uint8Array;
  /** SLOW and NO_UP bits, by tile. */
  marks: Uint8Array;
  /** Whether open cells on opposite edges are tunnels. */
  wraps: boolean;
  pacman: Spot | null;
  fruit: Spot | null;
  /** The tiles marked as ghosts' starts, Blinky's first. */
  ghosts: number[];
  ghostCount: number | null;
}

const UNTITLED = 'Untitled maze';

/** A name fits on one header line. */
export const tidyName = (name: string): string =>
  [...name.replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('').trim() || UNTITLED;

/** What a maze is called if its text gives no name. */
export const nameOfFile = (file: string): string => file.replace(/(?<=.)\.\w+$/, '');

export const filledDraft = (width: number, height: number, cell: number): Draft => ({
  name: UNTITLED,
  width,
  height,
  cells: new Uint8Array(width * height).fill(cell),
  marks: new Uint8Array(width * height),
  wraps: true,
  pacman: null,
  fruit: null,
  ghosts: [],
  ghostCount: null,
});

/** The shortest list that gives these starts when it is repeated. */
function withoutRepeats(tiles: number[]): number[] {
  const period = tiles.findIndex((_, last) => tiles.every((tile, i) => tile === tiles[i % (last + 1)]));
  return tiles.slice(0, period + 1);
}

/** A draft that leaves nothing to be derived, and builds into the same maze. */
export function draftOf(maze: Maze): Draft {
  return {
    name: maze.name,
    width: maze.width,
    height: maze.height,
    cells: maze.cells.map((cell) => (cell === HOUSE ? FLOOR : cell)),
    marks: maze.traits.map((traits) => traits & (SLOW | NO_UP)),
    wraps: !hasShutTunnel(maze),
    pacman: maze.pacman,
    fruit: maze.fruit,
    ghosts: maze.house ? [] : withoutRepeats(maze.ghostStarts.map((start) => tileAt(maze, start))),
    ghostCount: maze.ghostCount,
  };
}
