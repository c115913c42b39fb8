import type { Dir } from '../maze/direction.ts';
import { type Dice, roll } from '../maze/random.ts';
import { copyState, type State } from '../sim/state.ts';
import { HALF_TILE, seconds } from '../sim/units.ts';
import { type Bot, tileByTile, waysOn } from './bot.ts';
import { type Effort, type Escape, findEscape, startingWith } from './escape.ts';
import { forage } from './forage.ts';

const SEARCH: Effort = { horizonTicks: seconds(4), budgetTicks: 1500 };
/** Where chance plays a part, an escape is checked against this many other rolls of the dice. */
const OTHER_FUTURES = 5;
const CHECK: Effort = { horizonTicks: seconds(2), budgetTicks: 400 };
/** After this long without a dot he looks less and less far ahead, and in the end goes for it blind. */
const PATIENCE_TICKS = seconds(30);
const HUNGER_PER_HORIZON_TICK = 8;

interface Plan {
  moves: Dir[];
  /** The ticks by which he falls short of the horizon, summed over the futures. */
  risk: number;
}

/** The game with the bot's own dice in place of the real ones, which it must not see. */
function imagine(state: State, dice: Dice): State {
  const future = copyState(state);
  future.rng = roll(dice, 1 << 30);
  return future;
}

function assess(state: State, dice: Dice, hint: Dir[], daringTicks: number, riskToBeat: number): Plan {
  const search = (moves: Dir[], effort: Effort): Escape => {
    const horizonTicks = Math.max(0, effort.horizonTicks - daringTicks);
    return findEscape(imagine(state, dice), moves, { horizonTicks, budgetTicks: effort.budgetTicks });
  };
  const { moves, shortfall, chancy } = search(hint, SEARCH);
  if (!chancy) return { moves, risk: shortfall * (1 + OTHER_FUTURES) };
  let risk = shortfall;
  for (let future = 0; future < OTHER_FUTURES && risk < riskToBeat; future++) {
    const check = search(moves, CHECK);
    if (check.shortfall > 0) risk += check.shortfall + SEARCH.horizonTicks - CHECK.horizonTicks;
  }
  return { moves, risk };
}

/** Heads for the best prize, unless playing ahead finds no way to survive that move. */
export function expert(dice: Dice): Bot {
  let planned: Dir[] = [];
  return tileByTile(HALF_TILE, (state, { hungryTicks, mayTurnBack }) => {
    const daringTicks = Math.max(0, Math.floor((hungryTicks - PATIENCE_TICKS) / HUNGER_PER_HORIZON_TICK));
    let best: Plan = { moves: [], risk: Infinity };
    for (const dir of startingWith(forage(state, mayTurnBack), waysOn(state))) {
      const plan = assess(state, dice, dir === planned[0] ? planned : [dir], daringTicks, best.risk);
      if (plan.risk < best.risk) best = plan;
      if (best.risk === 0) break;
    }
    planned = best.moves.slice(1);
    return best.moves[0];
  });
}
