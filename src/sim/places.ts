import { DIRS, type Dir, has, LEFT } from '../maze/direction.ts';
import { stepsTo, UNREACHABLE } from '../maze/distances.ts';
import { centreOf, type Maze, neighbour, type Spot, tileAt } from '../maze/maze.ts';
import { roll } from '../maze/random.ts';
import { CLYDE } from './names.ts';
import type { State } from './state.ts';

/** How far from Pac-Man's start a ghost is set down. */
const SAFE_STEPS = 6;

function perMaze<Result>(work: (maze: Maze) => Result): (maze: Maze) => Result {
  const known = new WeakMap<Maze, Result>();
  return (maze) => {
    if (!known.has(maze)) known.set(maze, work(maze));
    return known.get(maze) as Result;
  };
}

/** The tiles that Pac-Man can reach in `least` steps or more, or else the farthest that he can. */
function tilesBeyond(maze: Maze, least: number): number[] {
  const steps = stepsTo(maze, tileAt(maze, maze.pacman));
  const reachable = [...steps.keys()].filter((tile) => steps[tile] !== UNREACHABLE);
  const farthest = reachable.reduce((most, tile) => Math.max(most, steps[tile]), 0);
  return reachable.filter((tile) => steps[tile] >= Math.min(least, farthest));
}

export const safeTiles = perMaze((maze) => tilesBeyond(maze, SAFE_STEPS));
export const openTiles = perMaze((maze) => tilesBeyond(maze, 1));

/** Draws tiles at random, all different if there are enough. */
export function drawTiles(state: State, tiles: readonly number[], count: number): number[] {
  const drawn: number[] = [];
  while (drawn.length < count) {
    const tile = tiles[roll(state, tiles.length)];
    if (drawn.length >= tiles.length || !drawn.includes(tile)) drawn.push(tile);
  }
  return drawn;
}

/** Four tiles, apart, at the corners of the corridor round the house or round the maze's middle. */
export const tilesAroundHouse = perMaze((maze) => {
  const { house, width, height } = maze;
  const middle = house?.centre ?? { x: width / 2, y: height / 2 };
  const reachX = house ? Math.abs(house.seats[CLYDE].x - middle.x) + 2.5 : width / 6;
  const reachY = house ? house.bob + 2.5 : height / 8;
  const taken: number[] = [];
  for (const [sideX, sideY] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    const corner: Spot = { x: middle.x + sideX * reachX, y: middle.y + sideY * reachY };
    const cost = (tile: number): number => {
      const { x, y } = centreOf(maze, tile);
      return Math.abs(x - corner.x) + Math.abs(y - corner.y) + (taken.includes(tile) ? width + height : 0);
    };
    taken.push(safeTiles(maze).reduce((best, tile) => (cost(tile) < cost(best) ? tile : best)));
  }
  return taken;
});

/** The way with the longest clear run, which gives a player most time to react. */
export function longestRun(maze: Maze, start: number): Dir {
  let best: Dir = LEFT;
  let longest = 0;
  for (const dir of DIRS) {
    let run = 0;
    for (let tile = start; has(maze.exits[tile], dir) && run < maze.width; run++)
      tile = neighbour(maze, tile, dir);
    if (run <= longest) continue;
    longest = run;
    best = dir;
  }
  return best;
}
