import { resolveContacts } from './contact.ts';
import { eatPellet } from './eating.ts';
import { type Emit, unheard } from './events.ts';
import { countDownFright } from './fright.ts';
import { tendFruit } from './fruit.ts';
import { moveGhost } from './ghost.ts';
import { movePacman } from './pacman.ts';
import { collectPowerUps } from './power-ups.ts';
import { releaseGhosts } from './release.ts';
import { startLevel, startNextLife } from './round.ts';
import { enterPhase, isOver, type State } from './state.ts';
import { CLEARED_TICKS, DYING_TICKS, READY_TICKS } from './units.ts';
import { settleMode } from './waves.ts';

function runTimers(state: State): void {
  if (state.shieldTicks > 0) state.shieldTicks--;
  if (state.frightTicks > 0) countDownFright(state);
  else {
    state.waveTicks++;
    settleMode(state);
  }
  releaseGhosts(state);
}

function play(state: State, emit: Emit): void {
  if (state.freezeTicks > 0) {
    state.freezeTicks--;
    return;
  }
  const { pacman, ghosts } = state;
  runTimers(state);
  movePacman(state);
  if (state.fruitTicks > 0) tendFruit(state, emit);
  eatPellet(state, emit);
  collectPowerUps(state, emit);
  if (state.dotsLeft === 0) {
    state.boardsCleared++;
    enterPhase(state, 'cleared');
    emit('cleared', pacman.x, pacman.y, state.level);
    return;
  }
  for (let id = 0; id < ghosts.length; id++) moveGhost(state, ghosts[id], emit);
  resolveContacts(state, emit);
}

function end(state: State, result: 'won' | 'lost', emit: Emit): void {
  enterPhase(state, result);
  emit(result, state.pacman.x, state.pacman.y, 0);
}

/** Advances the game by a sixtieth of a second, in place. A finished game stays as it is. */
export function tick(state: State, emit: Emit = unheard): void {
  if (isOver(state)) return;
  state.tick++;
  state.phaseTicks++;
  if (state.phase === 'playing') play(state, emit);
  else if (state.phase === 'ready') {
    if (state.phaseTicks >= READY_TICKS) enterPhase(state, 'playing');
  } else if (state.phase === 'dying') {
    if (state.phaseTicks < DYING_TICKS) return;
    if (state.lives > 0) startNextLife(state, emit);
    else end(state, 'lost', emit);
  } else if (state.phaseTicks >= CLEARED_TICKS) {
    const { boards } = state.rules;
    if (boards > 0 && state.boardsCleared >= boards) end(state, 'won', emit);
    else startLevel(state, state.level + 1, emit);
  }
}
