import { columnOf, rowOf } from '../../maze/maze.ts';
import { BLINKY } from '../names.ts';
import { aimAhead, type Brain, beeline } from './brain.ts';

export const inky: Brain = {
  label: 'Inky: flank',
  help: 'Doubles the line from Blinky to a tile in front of Pac-Man.',
  knobs: ['lookAhead'],
  chase(state, ghost, aim, sketch): void {
    const blinky = state.ghosts[BLINKY];
    const { tile } = blinky.errand === 'absent' ? ghost : blinky;
    const column = columnOf(state.maze, tile);
    const row = rowOf(state.maze, tile);
    aimAhead(state, state.dials.ghosts[ghost.id].lookAhead, aim, sketch);
    beeline(aim, 2 * aim.column - column, 2 * aim.row - row);
    sketch?.line(column, row, aim.column, aim.row);
  },
};
