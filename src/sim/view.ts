import type { Dir } from '../maze/direction.ts';
import type { Spot } from '../maze/maze.ts';
import type { Fruit, GhostMode, GhostName, Phase, PowerUpKind } from './names.ts';

/** Places are in tiles from the maze's top left. */
export interface ActorView {
  x: number;
  y: number;
  dir: Dir;
  moving: boolean;
  /** The turns that its player has asked for and it has yet to take: at which tile, and which way. */
  turns: { tile: number; dir: Dir }[];
}

export interface GhostView extends ActorView {
  name: GhostName;
  /** `home` and `leaving` come before `frightened`, which comes before `steered`. */
  mode: GhostMode;
  /** The turn it has chosen, for its eyes. */
  look: Dir;
  frightened: boolean;
  /** Just revived or sent back: it can neither hurt nor be eaten. */
  harmless: boolean;
}

/** All that the page needs to know of a state. */
export interface GameView {
  tick: number;
  phase: Phase;
  /** Ticks since the phase began. */
  phaseTicks: number;
  level: number;
  score: number;
  lives: number;
  dotsLeft: number;
  /** Play stands still after a ghost is eaten. */
  frozen: boolean;
  frightTicksLeft: number;
  /** The whole length of a fright on this level. */
  frightTicks: number;
  /** Frightened ghosts are white at this instant. */
  flash: boolean;
  shieldTicksLeft: number;
  pacman: ActorView;
  /** Only those in play. */
  ghosts: GhostView[];
  fruit: (Spot & { kind: Fruit }) | null;
  powerUps: { kind: PowerUpKind; tile: number }[];
  /** One bit for each of the maze's pellets; read it with `isUneaten`. */
  pellets: Uint8Array;
}
