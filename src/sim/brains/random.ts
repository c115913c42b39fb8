import { type Brain, wander } from './brain.ts';

export const random: Brain = {
  label: 'Random',
  help: 'Chooses evenly among the exits at each junction.',
  knobs: [],
  chase(_state, _ghost, aim): void {
    wander(aim);
  },
};
