import { stepsTo } from '../../maze/distances.ts';
import { columnOf, rowOf } from '../../maze/maze.ts';
import { type Brain, walk, wander } from './brain.ts';

export const nearby: Brain = {
  label: 'Chase within range',
  help: 'Wanders until Pac-Man is a few steps away, then takes the shortest path to him.',
  knobs: ['sightRadius'],
  chase({ maze, pacman, dials }, ghost, aim, sketch): void {
    const { sightRadius } = dials.ghosts[ghost.id];
    sketch?.circle(columnOf(maze, ghost.tile), rowOf(maze, ghost.tile), sightRadius);
    if (stepsTo(maze, pacman.tile)[ghost.tile] <= sightRadius) walk(aim, maze, pacman.tile);
    else wander(aim);
  },
};
