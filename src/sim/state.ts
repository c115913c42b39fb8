import type { Dir } from '../maze/direction.ts';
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

const copyPacman = (pacman: Pacman): Pacman => ({
  x: pacman.x,
  y: pacman.y,
  tile: pacman.tile,
  fromTile: pacman.fromTile,
  dir: pacman.dir,
  moving: pacman.moving,
  wanted: pacman.wanted,
  firstTurn: pacman.firstTurn,
  secondTurn: pacman.secondTurn,
  turnedAt: pacman.turnedAt,
  resting: pacman.resting,
  stallTicks: pacman.stallTicks,
});

const copyGhost = (ghost: Ghost): Ghost => ({
  x: ghost.x,
  y: ghost.y,
  tile: ghost.tile,
  fromTile: ghost.fromTile,
  dir: ghost.dir,
  moving: ghost.moving,
  wanted: ghost.wanted,
  firstTurn: ghost.firstTurn,
  secondTurn: ghost.secondTurn,
  turnedAt: ghost.turnedAt,
  id: ghost.id,
  errand: ghost.errand,
  leg: ghost.leg,
  exit: ghost.exit,
  nextExit: ghost.nextExit,
  mustReverse: ghost.mustReverse,
  frightened: ghost.frightened,
  graceTicks: ghost.graceTicks,
  graceTiles: ghost.graceTiles,
  stuckTicks: ghost.stuckTicks,
  dotsCounted: ghost.dotsCounted,
  startTile: ghost.startTile,
});

/**
 * A state that plays on exactly as this one would, and shares nothing that a tick changes.
 * The fields are spelled out because spreading is ten times slower, and gives each copy a hidden class
 * that slows every later tick. The compiler sees to it that none is left out.
 */
export const copyState = (state: State): State => ({
  rules: state.rules,
  mazeFor: state.mazeFor,
  maze: state.maze,
  tuning: state.tuning,
  dials: state.dials,
  rng: state.rng,
  tick: state.tick,
  phase: state.phase,
  phaseTicks: state.phaseTicks,
  level: state.level,
  boardsCleared: state.boardsCleared,
  score: state.score,
  lives: state.lives,
  dotsLeft: state.dotsLeft,
  wave: state.wave,
  waveTicks: state.waveTicks,
  mode: state.mode,
  frightTicks: state.frightTicks,
  shieldTicks: state.shieldTicks,
  freezeTicks: state.freezeTicks,
  nextGhostPoints: state.nextGhostPoints,
  ticksSinceDot: state.ticksSinceDot,
  sharedDots: state.sharedDots,
  elroyWaits: state.elroyWaits,
  fruitsShown: state.fruitsShown,
  fruitTicks: state.fruitTicks,
  fruitX: state.fruitX,
  fruitY: state.fruitY,
  powerUps: state.powerUps,
  pellets: state.pellets.slice(),
  pacman: copyPacman(state.pacman),
  ghosts: state.ghosts.map(copyGhost),
});

export const isOver = ({ phase }: { phase: Phase }): boolean => phase === 'won' || phase === 'lost';

/** No effect outlasts the phase in which it began. */
export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
  state.frightTicks = state.shieldTicks = state.freezeTicks = state.fruitTicks = 0;
  for (const ghost of state.ghosts) ghost.frightened = false;
}
