import { aimAhead, type Brain } from './brain.ts';

export const blinky: Brain = {
  label: 'Blinky: head-on',
  help: "Aims straight at Pac-Man's tile.",
  knobs: [],
  chase(state, _ghost, aim): void {
    aimAhead(state, 0, aim);
  },
};
