import { seconds } from '../units.ts';
import { oneBoard } from './one-board.ts';
import type { RuleSet } from './rule-set.ts';

export const versus: RuleSet = {
  label: 'Versus',
  blurb: 'Friends steer the ghosts. The computer takes any empty seat, even Pac-Man’s.',
  maze: 'arcade',
  extras: [],
  seats: true,
  rules: {
    ...oneBoard({ frightTicks: seconds(8) }),
    name: 'versus',
    wonMessage: 'Pac-Man won',
    lostMessage: 'Pac-Man lost',
    ghostColours: ['red', 'yellow', 'cyan', 'pink'],
    ghostCount: 2,
    ghostStarts: 'around',
    ghostPoints: { first: 200, times: 1, plus: 200 },
    eatFreezeTicks: 0,
    eatenGhosts: 'sentBack',
  },
};
