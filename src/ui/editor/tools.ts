import { isCorridor, tilesUnder } from '../../maze/corridors.ts';
import type { Draft } from '../../maze/draft.ts';
import { MAX_GHOSTS } from '../../maze/limits.ts';
import { DOOR, DOT, ENERGIZER, FLOOR, NO_UP, SLOW, type Spot, WALL } from '../../maze/maze.ts';
import { digTunnel, moveHouse, setGhosts, tileOf } from './edits.ts';
import { mirrored, type Stroke, tilesOf } from './stroke.ts';

interface Tool {
  readonly label: string;
  readonly key: string;
  readonly hint: string;
  /** Applies the whole of a stroke so far. A tool that places one thing uses only its end. */
  apply(draft: Draft, stroke: Stroke): void;
}

const paint =
  (cell: number): Tool['apply'] =>
  (draft, stroke) => {
    for (const tile of tilesOf(draft, stroke)) draft.cells[tile] = cell;
  };

/** A stroke that starts on a marked cell unmarks. */
const toggle =
  (trait: number): Tool['apply'] =>
  (draft, stroke) => {
    const mark = ~draft.marks[tileOf(draft, stroke.path[0])] & trait;
    for (const tile of tilesOf(draft, stroke)) draft.marks[tile] = (draft.marks[tile] & ~trait) | mark;
  };

/** The end of a stroke. With mirroring on, it snaps to the middle line from `reach` tiles away. */
function spotOf({ width }: Draft, { end, mirrorsSides }: Stroke, reach: number): Spot {
  const x = end.x + 0.5;
  return { x: mirrorsSides && Math.abs(x - width / 2) <= reach ? width / 2 : x, y: end.y + 0.5 };
}

const place =
  (mark: 'pacman' | 'fruit'): Tool['apply'] =>
  (draft, stroke) => {
    const spot = spotOf(draft, stroke, 0.5);
    draft[mark] = spot;
    for (const tile of tilesUnder(draft, spot)) {
      if (mark === 'pacman' || !isCorridor(draft.cells[tile])) draft.cells[tile] = FLOOR;
    }
  };

function toggleGhost(draft: Draft, { end }: Stroke): void {
  if (draft.cells.includes(DOOR)) return;
  const tile = tileOf(draft, end);
  const others = draft.ghosts.filter((ghost) => ghost !== tile);
  setGhosts(draft, others.length < draft.ghosts.length ? others : [...others, tile].slice(-MAX_GHOSTS));
  if (draft.cells[tile] === WALL) draft.cells[tile] = FLOOR;
}

export const TOOLS = {
  wall: { label: 'Wall', key: 'W', hint: 'Drag to build walls.', apply: paint(WALL) },
  dot: { label: 'Dots', key: 'D', hint: 'Drag to dig a corridor with dots in it.', apply: paint(DOT) },
  floor: { label: 'Erase', key: 'E', hint: 'Drag to clear cells to bare floor.', apply: paint(FLOOR) },
  energizer: { label: 'Energizer', key: 'O', hint: 'Pick a cell for an energizer.', apply: paint(ENERGIZER) },
  tunnel: {
    label: 'Tunnel',
    key: 'U',
    hint: 'Pick a cell near an edge, and a tunnel opens to the other side.',
    apply(draft, stroke): void {
      for (const cell of mirrored(draft, stroke, stroke.end)) digTunnel(draft, cell);
    },
  },
  house: {
    label: 'House',
    key: 'H',
    hint: 'Pick a place for the ghost house. The old one is filled in.',
    apply: (draft, stroke): void => moveHouse(draft, spotOf(draft, stroke, 2)),
  },
  door: {
    label: 'Door',
    key: 'R',
    hint: 'For a house of your own shape: wall it in, then give it a door.',
    apply: paint(DOOR),
  },
  pacman: { label: 'Pac-Man', key: 'P', hint: 'Pick the cell where Pac-Man starts.', apply: place('pacman') },
  ghost: {
    label: 'Ghost',
    key: 'G',
    hint: 'In a maze without a house, pick up to four starts. Pick one again to remove it.',
    apply: toggleGhost,
  },
  fruit: { label: 'Fruit', key: 'F', hint: 'Pick the cell where fruit appears.', apply: place('fruit') },
  slow: { label: 'Slow', key: 'S', hint: 'Mark or unmark cells where ghosts crawl.', apply: toggle(SLOW) },
  noUp: {
    label: 'No up',
    key: 'N',
    hint: 'Mark or unmark cells where ghosts may not turn up.',
    apply: toggle(NO_UP),
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
