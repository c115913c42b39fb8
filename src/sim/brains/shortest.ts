import { type Brain, walk } from './brain.ts';

export const shortest: Brain = {
  label: 'Shortest path',
  help: 'Takes the true shortest path to Pac-Man, tunnels included.',
  knobs: [],
  chase({ maze, pacman }, _ghost, aim): void {
    walk(aim, maze, pacman.tile);
  },
};
