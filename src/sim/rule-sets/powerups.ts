import { PIXEL, seconds } from '../units.ts';
import { oneBoard } from './one-board.ts';
import { everyGhostThinks, type RuleSet } from './rule-set.ts';

export const powerups: RuleSet = {
  label: 'Power-ups',
  blurb: 'One board to clear, with Health, Power and Shield scattered anew each round.',
  maze: 'arcade',
  extras: [],
  seats: false,
  rules: {
    ...oneBoard({
      pacmanSpeed: PIXEL,
      pacmanFrightSpeed: PIXEL,
      ghostSpeed: (PIXEL * 85) / 100,
      waves: [seconds(7), seconds(20)],
      frightTicks: seconds(8),
    }),
    name: 'powerups',
    wonMessage: 'Hurray, you won!',
    lostMessage: 'Skill issue, you lost',
    energizers: 'dots',
    dotStallTicks: 0,
    ghostColours: ['red', 'pink', 'blue', 'orange'],
    wavesRepeat: true,
    powerUps: ['health', 'health', 'power', 'power', 'shield', 'shield'],
    shieldTicks: seconds(10),
    tuning: everyGhostThinks('blinky'),
  },
};
