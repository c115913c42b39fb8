import type { Fruit, GhostColour, GhostName, PowerUpKind } from './names.ts';
import type { Tuning } from './tunables.ts';

/** One row of a level table. Speeds are percentages of 1.25 pixels a tick. */
export interface Level {
  pacmanSpeed: number;
  pacmanFrightSpeed: number;
  ghostSpeed: number;
  ghostFrightSpeed: number;
  ghostTunnelSpeed: number;
  /** Ticks of scatter, chase, scatter and so on. After the last, ghosts chase for ever. */
  waves: number[];
  frightTicks: number;
  flashes: number;
  /** Blinky turns into Cruise Elroy with this many dots left. */
  elroyDots: number;
  /** The dots that each ghost waits for in the house. */
  releaseDots: number[];
  /** This long without a dot frees the next ghost. */
  releaseTicks: number;
  fruit: Fruit;
  fruitPoints: number;
}

/** Everything that tells one game from another. It is plain JSON, and a replay holds all of it. */
export interface Rules {
  name: string;
  wonMessage: string;
  lostMessage: string;
  lives: number;
  /** 0 for never. */
  extraLifeScore: number;
  /** Boards to clear for a win; 0 for levels without end. */
  boards: number;
  /** The last row serves every later level. */
  levels: Level[];
  /** Dot thresholds are written for a maze of this many dots, and scale with the real count. */
  dotScale: number;

  /** `keep` the maze's own, turn them into `dots`, or see to it that the `corners` have one each. */
  energizers: 'keep' | 'dots' | 'corners';
  addsPassage: boolean;
  addsHouse: boolean;

  points: { dot: number; energizer: number; health: number };
  startsAtRest: boolean;
  dotStallTicks: number;
  energizerStallTicks: number;

  ghostColours: GhostColour[];
  /** null takes as many as the maze marks. */
  ghostCount: number | null;
  /** Where the `maze` puts them, at `random`, or in the corridors `around` the house. */
  ghostStarts: 'maze' | 'random' | 'around';
  /** The ghosts that people steer. */
  steered: GhostName[];
  /** The scatter and chase waves start over instead of ending. */
  wavesRepeat: boolean;
  forbidsUpTurns: boolean;
  /** After a death, the shared dot count at which each ghost is considered. */
  sharedReleaseDots: number[];

  /** Each ghost in a fright is worth the one before `times` this, `plus` that. */
  ghostPoints: { first: number; times: number; plus: number };
  eatFreezeTicks: number;
  /** An eaten ghost's `eyes` walk home and revive dangerous, or it is `sentBack` at once, still blue. */
  eatenGhosts: 'eyes' | 'sentBack';

  fruit: { afterDots: number[]; minTicks: number; maxTicks: number; place: 'maze' | 'random' };
  /** What is scattered at the start of each round. */
  powerUps: PowerUpKind[];
  shieldTicks: number;

  /** Every tunable's value before anyone changes it. */
  tuning: Tuning;
}
