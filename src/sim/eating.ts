import { ENERGIZER } from '../maze/maze.ts';
import type { Emit } from './events.ts';
import { startFright } from './fright.ts';
import { showFruitIfDue } from './fruit.ts';
import { isUneaten, removePellet } from './pellets.ts';
import { countDotForRelease } from './release.ts';
import { award } from './score.ts';
import type { State } from './state.ts';

export function eatPellet(state: State, emit: Emit): void {
  const { maze, rules, pacman } = state;
  const pellet = maze.pelletAt[pacman.tile];
  if (pellet < 0 || !isUneaten(state.pellets, pellet)) return;
  removePellet(state.pellets, pellet);
  state.dotsLeft--;
  if (maze.cells[pacman.tile] === ENERGIZER) {
    pacman.stallTicks = rules.energizerStallTicks;
    award(state, 'energizer', pacman, rules.points.energizer, emit);
    startFright(state);
  } else {
    pacman.stallTicks = rules.dotStallTicks;
    award(state, 'dot', pacman, rules.points.dot, emit);
  }
  countDotForRelease(state);
  showFruitIfDue(state, emit);
}
