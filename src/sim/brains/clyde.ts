import { columnOf, rowOf } from '../../maze/maze.ts';
import { aimAhead, aimAtCorner, type Brain } from './brain.ts';

export const clyde: Brain = {
  label: 'Clyde: shy',
  help: 'Aims at Pac-Man from afar, and at its own corner from nearby.',
  knobs: ['shyRadius'],
  chase(state, ghost, aim, sketch): void {
    const { shyRadius } = state.dials.ghosts[ghost.id];
    aimAhead(state, 0, aim);
    sketch?.circle(aim.column, aim.row, shyRadius);
    const across = aim.column - columnOf(state.maze, ghost.tile);
    const down = aim.row - rowOf(state.maze, ghost.tile);
    if (across * across + down * down < shyRadius * shyRadius) aimAtCorner(state, ghost, aim);
  },
};
