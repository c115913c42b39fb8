import { columnOf, rowOf } from '../../maze/maze.ts';
import { ANY_WAY, Flood } from '../flood.ts';
import { type Brain, walk, wander } from './brain.ts';

const sight = new Flood();

export const nearby: Brain = {
  label: 'Chase within range',
  help: 'Wanders until Pac-Man is a few steps away, then takes the shortest path to him.',
  knobs: ['sightRadius'],
  chase({ maze, pacman, dials }, ghost, aim, sketch): void {
    const { sightRadius } = dials.ghosts[ghost.id];
    sketch?.circle(columnOf(maze, ghost.tile), rowOf(maze, ghost.tile), sightRadius);
    sight.clear();
    sight.reach(ghost.tile, 0, ANY_WAY);
    sight.fill(maze, sightRadius);
    if (sight.steps[pacman.tile] >= 0) walk(aim, maze, pacman.tile);
    else wander(aim);
  },
};
