import { countOf, leftOf, rightOf } from '../maze/direction.ts';
import { neighbour } from '../maze/maze.ts';
import { type Dice, roll } from '../maze/random.ts';
import { homeTile } from '../sim/choice.ts';
import { Flood } from '../sim/flood.ts';
import { type Ghost, NONE, type State } from '../sim/state.ts';
import { PIXEL, seconds } from '../sim/units.ts';
import { type Bot, tileByTile } from './bot.ts';
import { forage } from './forage.ts';

/** He acts on his last glance but one, so what he knows of the ghosts is 0.2 to 0.4 s old. */
const GLANCE_TICKS = seconds(0.2);
/** After one glance in this many, he stops watching the ghosts for a moment. */
const LAPSE_ODDS = 24;
const LAPSE_TICKS = seconds(0.75);
/** The share of junctions at which he overlooks one side. */
const SLIP_PERCENT = 45;
/** He minds where a ghost could be within this many steps, and one fewer for each spell without a dot. */
const WARY_STEPS = 5;
const PATIENCE_TICKS = seconds(5);
/** He wants to pass a tile this many steps before a ghost can. */
const MARGIN_STEPS = 2;
/** With this little fright or shield left, ghosts look dangerous again. */
const WARNING_TICKS = seconds(1);

type Sighting = Pick<Ghost, 'tile' | 'dir'>;

const danger = new Flood();

function lookAround(state: State): Sighting[] {
  const sightings: Sighting[] = [];
  if (state.dials.invincible || state.shieldTicks > WARNING_TICKS) return sightings;
  for (const ghost of state.ghosts) {
    if (ghost.frightened && state.frightTicks > WARNING_TICKS) continue;
    if (ghost.errand === 'roaming') sightings.push({ tile: ghost.tile, dir: ghost.dir });
    if (ghost.errand === 'leaving') sightings.push({ tile: homeTile(state, ghost), dir: ghost.dir });
  }
  return sightings;
}

/** Works out how soon a ghost could be on each tile. */
function markDanger({ maze }: State, sightings: Sighting[], reach: number): void {
  danger.clear();
  if (reach < 0) return;
  for (const { tile, dir } of sightings) danger.reach(tile, 0, dir);
  danger.fill(maze, reach);
}

const stepsToDanger = (tile: number): number => (danger.steps[tile] < 0 ? Infinity : danger.steps[tile]);

function overlookedTile({ maze, pacman }: State, dice: Dice): number {
  if (countOf(maze.exits[pacman.tile]) < 3 || roll(dice, 100) >= SLIP_PERCENT) return NONE;
  const sideOf = roll(dice, 2) === 0 ? leftOf : rightOf;
  return neighbour(maze, pacman.tile, sideOf(pacman.dir));
}

/** Plays as a person does: by eye, a little late, and now and then not looking. */
export function casual(dice: Dice): Bot {
  let glimpsed: Sighting[] = [];
  let noticed: Sighting[] = [];
  let glanceTicks = 0;

  const steer = tileByTile(PIXEL / 2, (state, { hungryTicks, mayTurnBack }) => {
    const overlooked = overlookedTile(state, dice);
    markDanger(state, noticed, WARY_STEPS - Math.floor(hungryTicks / PATIENCE_TICKS));
    // With a ghost on his heels, it is enough to lose no ground.
    const margin = Math.min(MARGIN_STEPS, stepsToDanger(state.pacman.tile) - 1);
    return forage(
      state,
      mayTurnBack,
      (tile, steps) => tile !== overlooked && stepsToDanger(tile) > steps + margin,
    );
  });

  return (state) => {
    if (--glanceTicks <= 0) {
      noticed = glimpsed;
      glimpsed = lookAround(state);
      glanceTicks = roll(dice, LAPSE_ODDS) === 0 ? LAPSE_TICKS : GLANCE_TICKS;
    }
    return steer(state);
  };
}
