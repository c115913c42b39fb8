import { withCornerEnergizers, withHouse, withoutEnergizers, withSidePassage } from '../maze/alter.ts';
import type { Maze } from '../maze/maze.ts';
import type { Extra } from './rule-sets/rule-set.ts';
import type { Rules } from './rules.ts';

type Alteration = (maze: Maze) => Maze | null;

function alterations({ addsPassage, addsHouse, energizers }: Partial<Rules>): Alteration[] {
  return [
    addsHouse && withHouse,
    addsPassage && withSidePassage,
    energizers === 'dots' && withoutEnergizers,
    energizers === 'corners' && withCornerEnergizers,
  ].filter((alter) => typeof alter === 'function');
}

/** The maze as these rules play it. What it has no room for is left out. */
export const fitMaze = (maze: Maze, rules: Rules): Maze =>
  alterations(rules).reduce((fitted, alter) => alter(fitted) ?? fitted, maze);

export const hasRoomFor = (extra: Extra, maze: Maze): boolean =>
  alterations(extra.changes).every((alter) => alter(maze) !== null);
