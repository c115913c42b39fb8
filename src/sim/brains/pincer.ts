import { firstOf } from '../../maze/direction.ts';
import { columnOf, type Maze, neighbour, rowOf } from '../../maze/maze.ts';
import { ANY_WAY, Flood, MAX_TILES } from '../flood.ts';
import { type Ghost, NONE, type State } from '../state.ts';
import { type Brain, type Sketch, walk } from './brain.ts';

const HORIZON_STEPS = 16;
/** He is seldom on his fastest route, so a ghost may be this many steps late and still shut him off. */
const SLACK_STEPS = 3;

/** Pac-Man against the other hunters. He alone may set off any way, so that label marks his ground. */
const race = new Flood();
const own = new Flood();
/** By tile of his ground: how much of it he reaches through there. */
const roomBeyond = new Uint16Array(MAX_TILES);

const isHis = (tile: number): boolean => race.steps[tile] >= 0 && race.labels[tile] === ANY_WAY;

function runRace({ maze, pacman, ghosts }: State, ghost: Ghost): void {
  race.clear();
  for (const other of ghosts) {
    if (other !== ghost && other.errand === 'roaming' && !other.frightened)
      race.reach(other.tile, 0, other.dir);
  }
  race.reach(pacman.tile, 0, ANY_WAY);
  race.fill(maze, HORIZON_STEPS);
  own.clear();
  own.reach(ghost.tile, 0, ghost.dir);
  own.fill(maze, HORIZON_STEPS + SLACK_STEPS);
}

function stepBack(maze: Maze, tile: number): number {
  for (let rest = maze.exits[tile]; rest !== 0; rest &= rest - 1) {
    const before = neighbour(maze, tile, firstOf(rest));
    if (isHis(before) && race.steps[before] < race.steps[tile]) return before;
  }
  return NONE;
}

/** Of the tiles that the ghost can reach in time, the one that shuts off most of his ground. */
function bestCut({ maze, pacman }: State): number {
  let cut = pacman.tile;
  let most = 0;
  for (let index = 0; index < race.size; index++) roomBeyond[race.tiles[index]] = 1;
  for (let index = race.size - 1; index >= 0; index--) {
    const tile = race.tiles[index];
    if (!isHis(tile)) continue;
    const inTime = own.steps[tile] >= 0 && own.steps[tile] <= race.steps[tile] + SLACK_STEPS;
    if (inTime && roomBeyond[tile] >= most) {
      most = roomBeyond[tile];
      cut = tile;
    }
    const before = stepBack(maze, tile);
    if (before !== NONE) roomBeyond[before] += roomBeyond[tile];
  }
  return cut;
}

/** Draws the escape route that the ghost means to cut, and rings the place. */
function sketchCut(maze: Maze, cut: number, sketch: Sketch): void {
  sketch.circle(columnOf(maze, cut), rowOf(maze, cut), 1);
  for (let tile = cut, before = stepBack(maze, cut); before !== NONE; before = stepBack(maze, tile)) {
    const [column, row] = [columnOf(maze, tile), rowOf(maze, tile)];
    const [fromColumn, fromRow] = [columnOf(maze, before), rowOf(maze, before)];
    const wraps = Math.abs(column - fromColumn) + Math.abs(row - fromRow) > 1;
    if (!wraps) sketch.line(fromColumn, fromRow, column, row);
    tile = before;
  }
}

export const pincer: Brain = {
  label: 'Pincer',
  help: 'Works out where Pac-Man can still run from the other ghosts, and cuts off the best of it.',
  knobs: [],
  chase(state, ghost, aim, sketch): void {
    runRace(state, ghost);
    const cut = bestCut(state);
    walk(aim, state.maze, cut);
    if (sketch) sketchCut(state.maze, cut, sketch);
  },
};
