import { LEFT } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import { dialsFor } from './dials.ts';
import { type Emit, unheard } from './events.ts';
import { placeGhosts } from './ghost-start.ts';
import { place } from './motion.ts';
import { CLYDE, GHOST_NAMES } from './names.ts';
import { allPellets } from './pellets.ts';
import { drawTiles, openTiles } from './places.ts';
import type { Rules } from './rules.ts';
import { type Actor, copyState, enterPhase, type Ghost, NONE, type State } from './state.ts';
import type { Tuning } from './tunables.ts';
import { modeNow } from './waves.ts';

/** All that a game follows from, apart from its commands. */
export interface Game {
  rules: Rules;
  /** The maze as it is played on a level. It must give the same one each time. */
  mazeFor: (level: number) => Maze;
  seed: number;
  level: number;
  /** Changes to the rules' own tuning. */
  tuning: Partial<Tuning>;
}

const unplaced = (): Actor => ({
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
});

/** Not a spread, which would take longer than all the rest of a short game's set-up. */
const newGhost = (id: number): Ghost =>
  Object.assign(unplaced(), {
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
  } as const);

function startRound(state: State, emit: Emit): void {
  const { maze, rules, pacman } = state;
  enterPhase(state, 'ready');
  state.wave = state.waveTicks = state.ticksSinceDot = 0;
  state.mode = modeNow(state);
  place(maze, pacman, maze.pacman, LEFT);
  pacman.resting = rules.startsAtRest;
  pacman.stallTicks = 0;
  placeGhosts(state);
  if (rules.powerUps.length > 0) state.powerUps = drawTiles(state, openTiles(maze), rules.powerUps.length);
  emit('ready', pacman.x, pacman.y, state.level);
}

export function startNextLife(state: State, emit: Emit): void {
  state.sharedDots = 0;
  // Blinky plans his first turn as he is placed, before it is known whether Clyde is in.
  state.elroyWaits = true;
  startRound(state, emit);
  state.elroyWaits = state.ghosts[CLYDE].errand === 'waiting';
}

export function startLevel(state: State, level: number, emit: Emit): void {
  state.level = level;
  state.maze = state.mazeFor(level);
  state.dials = dialsFor(state.rules, state.tuning, level, state.maze);
  state.dotsLeft = state.maze.pellets.length;
  state.pellets = allPellets(state.dotsLeft);
  state.fruitsShown = 0;
  state.sharedDots = NONE;
  state.elroyWaits = false;
  for (const ghost of state.ghosts) ghost.dotsCounted = 0;
  startRound(state, emit);
}

export function newGame({ rules, mazeFor, seed, level, tuning: changes }: Game, emit = unheard): State {
  const maze = mazeFor(level);
  const tuning = { ...rules.tuning, ...changes };
  // Born as a copy, so that every state has the same hidden class.
  const state = copyState({
    rules,
    mazeFor,
    maze,
    tuning,
    dials: dialsFor(rules, tuning, level, maze),
    rng: seed | 0,
    tick: 0,
    phase: 'ready',
    phaseTicks: 0,
    level,
    boardsCleared: 0,
    score: 0,
    lives: rules.lives,
    dotsLeft: 0,
    wave: 0,
    waveTicks: 0,
    mode: 'scatter',
    frightTicks: 0,
    shieldTicks: 0,
    freezeTicks: 0,
    nextGhostPoints: 0,
    ticksSinceDot: 0,
    sharedDots: NONE,
    elroyWaits: false,
    fruitsShown: 0,
    fruitTicks: 0,
    fruitX: 0,
    fruitY: 0,
    powerUps: [],
    pellets: allPellets(0),
    pacman: Object.assign(unplaced(), { resting: false, stallTicks: 0 }),
    ghosts: GHOST_NAMES.map((_, id) => newGhost(id)),
  });
  startLevel(state, level, emit);
  return state;
}
