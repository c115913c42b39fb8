import { FRUITS } from '../names.ts';
import type { Level } from '../rules.ts';
import { INITIAL_TUNING } from '../tunables.ts';
import { seconds } from '../units.ts';
import type { RuleSet } from './rule-set.ts';

const ONE_TICK = 1 / 60;
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
const ELROY_DOTS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
const FRUIT = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7];
const FRUIT_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000];
const RELEASE_DOTS = [
  [0, 0, 30, 60],
  [0, 0, 0, 50],
  [0, 0, 0, 0],
];

/** Speeds are Pac-Man's, his in fright, a ghost's, frightened and in the tunnel. */
const BANDS = [
  { from: 21, speeds: [90, 90, 95, 60, 50], waves: [5, 20, 5, 20, 5, 1037, ONE_TICK], patience: 3 },
  { from: 5, speeds: [100, 100, 95, 60, 50], waves: [5, 20, 5, 20, 5, 1037, ONE_TICK], patience: 3 },
  { from: 2, speeds: [90, 95, 85, 55, 45], waves: [7, 20, 7, 20, 5, 1033, ONE_TICK], patience: 4 },
  { from: 1, speeds: [80, 90, 75, 50, 40], waves: [7, 20, 7, 20, 5, 20, 5], patience: 4 },
];

function levelRow(level: number): Level {
  const column = <Cell>(table: Cell[]): Cell => table[Math.min(level, table.length) - 1];
  const { speeds, waves, patience } = BANDS.filter(({ from }) => from <= level)[0];
  const [pacmanSpeed, pacmanFrightSpeed, ghostSpeed, ghostFrightSpeed, ghostTunnelSpeed] = speeds;
  return {
    pacmanSpeed,
    pacmanFrightSpeed,
    ghostSpeed,
    ghostFrightSpeed,
    ghostTunnelSpeed,
    waves: waves.map(seconds),
    frightTicks: seconds(column(FRIGHT_SECONDS)),
    flashes: column(FRIGHT_SECONDS) === 1 ? 3 : 5,
    elroyDots: column(ELROY_DOTS),
    releaseDots: column(RELEASE_DOTS),
    releaseTicks: seconds(patience),
    fruit: FRUITS[column(FRUIT)],
    fruitPoints: FRUIT_POINTS[column(FRUIT)],
  };
}

export const arcade: RuleSet = {
  label: 'Arcade',
  blurb: 'The 1980 game: four personalities, energizers, fruit and levels without end.',
  maze: 'arcade',
  extras: [],
  seats: false,
  rules: {
    name: 'arcade',
    wonMessage: 'You win!',
    lostMessage: 'Game over',
    lives: 3,
    extraLifeScore: 10_000,
    boards: 0,
    levels: Array.from({ length: 21 }, (_, index) => levelRow(index + 1)),
    dotScale: 244,
    energizers: 'keep',
    addsPassage: false,
    addsHouse: false,
    points: { dot: 10, energizer: 50, health: 50 },
    startsAtRest: false,
    dotStallTicks: 1,
    energizerStallTicks: 3,
    ghostColours: ['red', 'pink', 'cyan', 'orange'],
    ghostCount: null,
    ghostStarts: 'maze',
    steered: [],
    wavesRepeat: false,
    forbidsUpTurns: true,
    sharedReleaseDots: [0, 7, 17, 32],
    ghostPoints: { first: 200, times: 2, plus: 0 },
    eatFreezeTicks: seconds(1),
    eatenGhosts: 'eyes',
    fruit: { afterDots: [70, 170], minTicks: seconds(9), maxTicks: seconds(10), place: 'maze' },
    powerUps: [],
    shieldTicks: 0,
    tuning: INITIAL_TUNING,
  },
};
