import { type Dir, has } from '../maze/direction.ts';
import { type Dice, roll } from '../maze/random.ts';
import { steer } from '../sim/commands.ts';
import { copyState, type State } from '../sim/state.ts';
import { tick } from '../sim/tick.ts';
import { seconds } from '../sim/units.ts';
import { type Bot, tileByTile } from './bot.ts';
import { forage, waysFrom } from './forage.ts';

const HORIZON_TICKS = seconds(3.5);
const BUDGET_TICKS = 3000;

function movesOf(state: State): Dir[] {
  const { maze, pacman } = state;
  const best = forage(state, () => true)?.dir;
  const moves = waysFrom(pacman.dir).filter((dir) => has(maze.exits[pacman.tile], dir));
  return moves.sort((a, b) => Number(b === best) - Number(a === best));
}

export function expert(dice: Dice): Bot {
  const tried = new Set<number>();
  let budget = 0;
  function survive(from: State, dir: Dir, ticksLeft: number): number {
    const state = copyState(from);
    let left = ticksLeft;
    steer(state, 'pacman', dir);
    while (state.phase === 'playing' && state.pacman.tile === from.pacman.tile) {
      state.freezeTicks = 0;
      tick(state);
      left--;
      budget--;
    }
    if (state.phase === 'dying') return Math.max(1, left);
    if (state.phase !== 'playing' || left <= 0) return 0;
    const key = state.pacman.tile * 64 + (left >> 2);
    if (tried.has(key) || budget <= 0) return left;
    tried.add(key);
    let least = left;
    for (const next of movesOf(state)) {
      least = Math.min(least, survive(state, next, left));
      if (least === 0) break;
    }
    return least;
  }
  return tileByTile((state) => {
    const moves = movesOf(state);
    let best = moves[0];
    let least = Infinity;
    for (const dir of moves) {
      const guess = copyState(state);
      guess.rng = roll(dice, 1 << 30);
      tried.clear();
      budget = BUDGET_TICKS;
      const short = survive(guess, dir, HORIZON_TICKS);
      if (short < least) [best, least] = [dir, short];
      if (least === 0) break;
    }
    return best;
  });
}
