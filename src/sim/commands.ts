import { type Dir, opposite } from '../maze/direction.ts';
import { dialsFor } from './dials.ts';
import { type Emit, unheard } from './events.ts';
import { GHOST_NAMES, type Seat, type Turn } from './names.ts';
import { startLevel } from './round.ts';
import { type Ghost, isOver, type State } from './state.ts';
import { queueTurn, want } from './steering.ts';
import type { Tuning } from './tunables.ts';
import { settleMode } from './waves.ts';

/** Everything from outside that can change a game. */
export type Command =
  | { type: 'steer'; seat: Seat; dir: Dir }
  | { type: 'turn'; seat: Seat; turn: Turn }
  | { type: 'tune'; changes: Partial<Tuning> }
  | { type: 'level'; level: number };

function playersGhost(state: State, seat: Exclude<Seat, 'pacman'>): Ghost | undefined {
  const id = GHOST_NAMES.indexOf(seat);
  return state.dials.ghosts[id].steered ? state.ghosts[id] : undefined;
}

export function steer(state: State, seat: Seat, dir: Dir): void {
  if (seat === 'pacman') want(state.pacman, dir);
  else {
    const ghost = playersGhost(state, seat);
    if (ghost && dir !== opposite(ghost.dir)) want(ghost, dir);
  }
}

function turn(state: State, seat: Seat, way: Turn): void {
  if (seat === 'pacman') {
    state.pacman.resting = false;
    queueTurn(state.pacman, way);
  } else {
    const ghost = playersGhost(state, seat);
    if (ghost && way !== 'back') queueTurn(ghost, way);
  }
}

function tune(state: State, changes: Partial<Tuning>): void {
  const frightSoFar = state.dials.frightTicks - state.frightTicks;
  state.tuning = { ...state.tuning, ...changes };
  state.dials = dialsFor(state.rules, state.tuning, state.level, state.maze);
  if (state.frightTicks > 0) state.frightTicks = Math.max(1, state.dials.frightTicks - frightSoFar);
  settleMode(state);
}

function jumpToLevel(state: State, level: number, emit: Emit): void {
  // He may be in the middle of losing his last life.
  state.lives = Math.max(1, state.lives);
  startLevel(state, level, emit);
}

export function applyCommand(state: State, command: Command, emit: Emit = unheard): void {
  if (command.type === 'steer') steer(state, command.seat, command.dir);
  else if (command.type === 'turn') turn(state, command.seat, command.turn);
  else if (command.type === 'tune') tune(state, command.changes);
  else if (!isOver(state)) jumpToLevel(state, command.level, emit);
}
