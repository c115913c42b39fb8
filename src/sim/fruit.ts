import { centreOf } from '../maze/maze.ts';
import { roll } from '../maze/random.ts';
import type { Emit } from './events.ts';
import { toUnits } from './motion.ts';
import { drawTiles, openTiles } from './places.ts';
import { award } from './score.ts';
import type { State } from './state.ts';
import { HALF_TILE } from './units.ts';

export function showFruitIfDue(state: State, emit: Emit): void {
  const { maze, dials, fruitsShown } = state;
  const eaten = maze.pellets.length - state.dotsLeft;
  if (fruitsShown >= dials.fruitDots.length || eaten < dials.fruitDots[fruitsShown]) return;
  const { minTicks, maxTicks, place } = state.rules.fruit;
  const spot = place === 'maze' ? maze.fruit : centreOf(maze, drawTiles(state, openTiles(maze), 1)[0]);
  state.fruitsShown++;
  state.fruitTicks = minTicks + roll(state, maxTicks - minTicks + 1);
  state.fruitX = toUnits(spot.x);
  state.fruitY = toUnits(spot.y);
  emit('fruitShown', state.fruitX, state.fruitY, 0);
}

export function tendFruit(state: State, emit: Emit): void {
  const { pacman } = state;
  state.fruitTicks--;
  if (Math.abs(pacman.x - state.fruitX) > HALF_TILE || Math.abs(pacman.y - state.fruitY) > HALF_TILE) return;
  state.fruitTicks = 0;
  award(state, 'fruit', pacman, state.dials.level.fruitPoints, emit);
}
