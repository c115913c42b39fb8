import { aimAhead, type Brain } from './brain.ts';

export const pinky: Brain = {
  label: 'Pinky: ambush',
  help: 'Aims some tiles in front of Pac-Man.',
  knobs: ['lookAhead'],
  chase(state, ghost, aim, sketch): void {
    aimAhead(state, state.dials.ghosts[ghost.id].lookAhead, aim, sketch);
  },
};
