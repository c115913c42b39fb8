import { type Dir, LEFT } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import type { Dice } from '../maze/random.ts';
import type { Dials } from './dials.ts';
import type { Phase } from './names.ts';
import type { Rules } from './rules.ts';
import type { Tuning } from './tunables.ts';

export const NONE = -1;

export interface Actor {
  /** In units; see units.ts. */
  x: number;
  y: number;
  tile: number;
  /** Its tile when this tick began, to catch two actors swapping places. */
  fromTile: number;
  dir: Dir;
  moving: boolean;
  /** A press that waits for its opening. */
  wanted: Dir | typeof NONE;
  /** Queued over-the-shoulder turns, in quarter turns anticlockwise; 0 for none. */
  firstTurn: number;
  secondTurn: number;
  /** Where it last turned, so that one junction does not use up both queued turns. */
  turnedAt: number;
}

export interface Pacman extends Actor {
  /** Waiting for the first press. */
  resting: boolean;
  stallTicks: number;
}

export interface Ghost extends Actor {
  /** Its index in GHOST_NAMES. */
  readonly id: number;
  errand: 'absent' | 'waiting' | 'leaving' | 'roaming' | 'returning' | 'entering';
  /** How many of the house's waypoints it has passed while leaving or entering. */
  leg: number;
  /** The way it will go at this tile's centre, and at the next one's. */
  exit: Dir;
  nextExit: Dir;
  mustReverse: boolean;
  frightened: boolean;
  /** Harmless while this counts down, and after that until Pac-Man is `graceTiles` away. */
  graceTicks: number;
  graceTiles: number;
  stuckTicks: number;
  dotsCounted: number;
  startTile: number;
}

/** The whole game. Fields that hold other objects are never changed in place, unless `copyState` says so. */
export interface State extends Dice {
  readonly rules: Rules;
  readonly mazeFor: (level: number) => Maze;
  maze: Maze;
  tuning: Tuning;
  dials: Dials;

  tick: number;
  phase: Phase;
  phaseTicks: number;
  level: number;
  boardsCleared: number;
  score: number;
  lives: number;
  dotsLeft: number;

  wave: number;
  waveTicks: number;
  mode: 'scatter' | 'chase';
  frightTicks: number;
  shieldTicks: number;
  freezeTicks: number;
  nextGhostPoints: number;

  ticksSinceDot: number;
  /** The release count used after a death; NONE while the personal counts rule. */
  sharedDots: number;
  elroyWaits: boolean;

  fruitsShown: number;
  fruitTicks: number;
  fruitX: number;
  fruitY: number;
  /** The tile of each of the rules' power-ups; NONE once taken. */
  powerUps: readonly number[];

  pellets: Uint8Array;
  pacman: Pacman;
  /** Always four, in the order of GHOST_NAMES. */
  ghosts: Ghost[];
}

export const newPacman = (): Pacman => ({
  x: 0,
  y: 0,
  tile: 0,
  fromTile: 0,
  dir: LEFT,
  moving: false,
  wanted: NONE,
  firstTurn: 0,
  secondTurn: 0,
  turnedAt: NONE,
  resting: false,
  stallTicks: 0,
});

export const newGhost = (id: number): Ghost => ({
  x: 0,
  y: 0,
  tile: 0,
  fromTile: 0,
  dir: LEFT,
  moving: false,
  wanted: NONE,
  firstTurn: 0,
  secondTurn: 0,
  turnedAt: NONE,
  id,
  errand: 'absent',
  leg: 0,
  exit: LEFT,
  nextExit: LEFT,
  mustReverse: false,
  frightened: false,
  graceTicks: 0,
  graceTiles: 0,
  stuckTicks: 0,
  dotsCounted: 0,
  startTile: 0,
});

/** A state that plays on exactly as this one would, and shares nothing that a tick changes. */
export function copyState(state: State): State {
  const copy = { ...state };
  copy.pellets = state.pellets.slice();
  copy.pacman = { ...state.pacman };
  copy.ghosts = state.ghosts.map((ghost) => ({ ...ghost }));
  return copy;
}

export const isOver = ({ phase }: { phase: Phase }): boolean => phase === 'won' || phase === 'lost';

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}
