import { seconds, TICKS_PER_SECOND, TILE } from '../units.ts';
import { oneBoard } from './one-board.ts';
import { everyGhostThinks, type RuleSet } from './rule-set.ts';

const SPEED = (6 * TILE) / TICKS_PER_SECOND;

export const proto: RuleSet = {
  label: 'Proto',
  blurb: 'The classroom game: one life, wandering ghosts, and six extras to switch on.',
  maze: 'classroom',
  seats: false,
  rules: {
    ...oneBoard({
      pacmanSpeed: SPEED,
      pacmanFrightSpeed: SPEED,
      ghostSpeed: SPEED,
      ghostFrightSpeed: 40,
      ghostTunnelSpeed: 40,
      waves: [],
      frightTicks: seconds(6),
      releaseDots: [0, 0, 5, 10],
    }),
    name: 'proto',
    lives: 1,
    dotScale: 180,
    energizers: 'dots',
    startsAtRest: true,
    dotStallTicks: 0,
    energizerStallTicks: 0,
    ghostColours: ['red', 'yellow', 'blue', 'purple'],
    ghostCount: 4,
    ghostStarts: 'random',
    tuning: everyGhostThinks('random'),
  },
  extras: [
    { key: 'lives', label: 'Three lives', changes: { lives: 3 } },
    {
      key: 'fruit',
      label: 'Fruit',
      changes: {
        fruit: { afterDots: [60, 120], minTicks: seconds(10), maxTicks: seconds(10), place: 'random' },
      },
    },
    { key: 'passage', label: 'Side passage', changes: { addsPassage: true } },
    { key: 'chase', label: 'Ghosts chase', changes: { tuning: everyGhostThinks('nearby') } },
    { key: 'home', label: 'Home base', changes: { addsHouse: true, ghostStarts: 'maze' } },
    { key: 'energizers', label: 'Energizers', changes: { energizers: 'corners' } },
  ],
};
