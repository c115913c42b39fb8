import { DOWN, UP } from '../maze/direction.ts';
import { centreOf, type House, tileAt } from '../maze/maze.ts';
import { planAhead } from './choice.ts';
import type { Emit } from './events.ts';
import { setOffFromEntrance } from './house.ts';
import { place } from './motion.ts';
import { BLINKY, PINKY } from './names.ts';
import { drawTiles, longestRun, safeTiles, tilesAroundHouse } from './places.ts';
import type { Ghost, State } from './state.ts';
import { seconds } from './units.ts';

const GRACE_TICKS = seconds(1);
const SENT_BACK_TILES = 2;

function startOnTile(state: State, ghost: Ghost): void {
  const { maze } = state;
  place(maze, ghost, centreOf(maze, ghost.startTile), longestRun(maze, ghost.startTile));
  ghost.errand = 'roaming';
  ghost.mustReverse = false;
  ghost.stuckTicks = 0;
  planAhead(state, ghost, ghost.dir);
}

function startAtHouse(state: State, house: House, ghost: Ghost): void {
  const outside = ghost.id === BLINKY;
  place(state.maze, ghost, outside ? house.entrance : house.seats[ghost.id], ghost.id === PINKY ? DOWN : UP);
  ghost.errand = 'waiting';
  if (outside) setOffFromEntrance(state, ghost);
}

function startTiles(state: State): readonly number[] {
  const { maze, rules } = state;
  if (rules.ghostStarts === 'around') return tilesAroundHouse(maze);
  if (rules.ghostStarts === 'random') return drawTiles(state, safeTiles(maze), state.ghosts.length);
  return maze.ghostStarts.map((spot) => tileAt(maze, spot));
}

export function placeGhosts(state: State): void {
  const house = state.rules.ghostStarts === 'maze' ? state.maze.house : null;
  const tiles = startTiles(state);
  for (const ghost of state.ghosts) {
    ghost.errand = 'absent';
    ghost.mustReverse = false;
    ghost.graceTicks = 0;
  }
  for (const ghost of state.ghosts) {
    if (!state.dials.ghosts[ghost.id].plays) continue;
    ghost.startTile = tiles[ghost.id];
    if (house) startAtHouse(state, house, ghost);
    else startOnTile(state, ghost);
  }
}

/** Puts a ghost on its start tile, harmless for a moment so that it cannot land on Pac-Man. */
export function restartGhost(state: State, ghost: Ghost, why: 'revived' | 'sentBack', emit: Emit): void {
  startOnTile(state, ghost);
  ghost.graceTicks = GRACE_TICKS;
  ghost.graceTiles = why === 'sentBack' ? SENT_BACK_TILES : 0;
  emit(why, ghost.x, ghost.y, ghost.id);
}
