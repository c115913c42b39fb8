import { type Dir, has, opposite, without } from '../maze/direction.ts';
import { type Dice, roll } from '../maze/random.ts';
import { homeTile } from '../sim/choice.ts';
import { Flood } from '../sim/flood.ts';
import type { Ghost, State } from '../sim/state.ts';
import { seconds } from '../sim/units.ts';
import { type Bot, tileByTile } from './bot.ts';
import { forage, waysFrom } from './forage.ts';

const GLANCE_TICKS = 8;
const LAPSE_ODDS = 30;
const LAPSE_TICKS = seconds(0.75);
const WARY_STEPS = 8;
const MARGIN_STEPS = 2;
const PATIENCE_TICKS = seconds(4);
const WARNING_TICKS = seconds(1);

type Sighting = Pick<Ghost, 'tile' | 'dir'>;

const danger = new Flood();

function lookAround(state: State): Sighting[] {
  if (state.dials.invincible || state.shieldTicks > WARNING_TICKS) return [];
  const sightings: Sighting[] = [];
  for (const ghost of state.ghosts) {
    if (ghost.frightened && state.frightTicks > WARNING_TICKS) continue;
    if (ghost.errand === 'roaming') sightings.push({ tile: ghost.tile, dir: ghost.dir });
    if (ghost.errand === 'leaving') sightings.push({ tile: homeTile(state, ghost), dir: ghost.dir });
  }
  return sightings;
}

function markDanger({ maze }: State, sightings: Sighting[], reach: number): void {
  danger.clear();
  for (const { tile, dir } of sightings) danger.reach(tile, 0, dir);
  for (let index = 0; index < danger.size; index++) {
    const tile = danger.tiles[index];
    const steps = danger.steps[tile];
    if (steps >= reach) break;
    const ahead = steps === 0 ? without(maze.exits[tile], opposite(danger.labels[tile] as Dir)) : 0;
    danger.spread(maze, tile, ahead || maze.exits[tile]);
  }
}

const isClear = (tile: number, steps: number): boolean =>
  danger.steps[tile] < 0 || danger.steps[tile] > steps + MARGIN_STEPS;

export function casual(dice: Dice): Bot {
  let glimpsed: Sighting[] = [];
  let noticed: Sighting[] = [];
  let glanceTicks = 0;
  let hungryTicks = 0;
  let dotsLeft = 0;
  const steer = tileByTile((state) => {
    const { maze, pacman } = state;
    const reach = WARY_STEPS - Math.floor(hungryTicks / PATIENCE_TICKS);
    markDanger(state, reach < 0 ? [] : noticed, reach);
    return (
      forage(state, isClear)?.dir ??
      waysFrom(pacman.dir).filter((dir) => has(maze.exits[pacman.tile], dir))[0]
    );
  });
  return (state) => {
    hungryTicks = state.dotsLeft === dotsLeft ? hungryTicks + 1 : 0;
    dotsLeft = state.dotsLeft;
    if (glanceTicks-- === 0) {
      noticed = glimpsed;
      glimpsed = lookAround(state);
      glanceTicks = roll(dice, LAPSE_ODDS) === 0 ? LAPSE_TICKS : GLANCE_TICKS;
    }
    return steer(state);
  };
}
