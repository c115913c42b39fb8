import { DOT, type Maze } from './maze.ts';

interface Summary {
  /** `dots` leaves out the energizers, and `ghosts` counts only those that the maze marks. */
  readonly counts: Readonly<Record<'width' | 'height' | 'dots' | 'energizers' | 'ghosts', number>>;
  readonly words: string;
}

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export function summaryOf({ width, height, cells, pellets, ghostCount }: Maze): Summary {
  const dots = pellets.filter((tile) => cells[tile] === DOT).length;
  const energizers = pellets.length - dots;
  const ghosts = ghostCount === null ? "the rule set's ghosts" : counted(ghostCount, 'ghost');
  return {
    counts: { width, height, dots, energizers, ghosts: ghostCount ?? 0 },
    words: `${width} × ${height}, ${counted(dots, 'dot')}, ${counted(energizers, 'energizer')}, ${ghosts}`,
  };
}
