import { type Corridors, cheapest, gapBetween, isPellet, middleOf, tilesUnder } from './corridors.ts';
import { has, LEFT, RIGHT } from './direction.ts';
import { stepsTo } from './distances.ts';
import { MAX_GHOSTS } from './limits.ts';
import type { House, Spot } from './maze.ts';

/** How far down the maze Pac-Man starts, and ghosts without a house, as in the arcade. */
const PACMAN_DEPTH = 0.75;
const GHOST_DEPTH = 0.37;
/** Nobody is placed nearer to an enemy than this many tiles, if the maze has room. */
const FAIR_GAP = 8;
/** A start moves this many tiles to get off a pellet, or out of a corridor that runs up and down. */
const DETOUR = 3;

/** The reachable place nearest to `ideal`, which may be between two tiles to keep a maze symmetric. */
function placeNear(site: Corridors, region: number[], ideal: Spot, penalty: (spot: Spot) => number): Spot {
  const cost = (tile: number): number => {
    const spot = middleOf(site, tile);
    const isUpright = !has(site.exits[tile], LEFT) && !has(site.exits[tile], RIGHT);
    return gapBetween(spot, ideal) + penalty(spot) + (isUpright ? DETOUR : 0);
  };
  const tile = cheapest(region, cost) ?? region[0];
  const spot = middleOf(site, tile);
  const straddles = Math.abs(spot.x - ideal.x) === 0.5 && ideal.x > 0 && ideal.x < site.width;
  const between = { x: ideal.x, y: spot.y };
  const isOpen = straddles && has(site.exits[tile], spot.x < ideal.x ? RIGHT : LEFT);
  return isOpen && penalty(between) <= penalty(spot) ? between : spot;
}

export function derivePacman(site: Corridors, region: number[], ghosts: readonly Spot[]): Spot {
  const ideal = { x: site.width / 2, y: Math.floor(site.height * PACMAN_DEPTH) + 0.5 };
  return placeNear(site, region, ideal, (spot) => {
    const danger = Math.max(0, ...ghosts.map((ghost) => FAIR_GAP - gapBetween(ghost, spot)));
    const onPellet = tilesUnder(site, spot).some((tile) => isPellet(site.cells[tile]));
    return danger * DETOUR + (onPellet ? DETOUR : 0);
  });
}

/** Behind the house, or else in the middle, but never under Pac-Man's nose. */
export function deriveFruit(site: Corridors, region: number[], house: House | null, pacman: Spot): Spot {
  const ideal = house
    ? { x: 2 * house.centre.x - house.entrance.x, y: 2 * house.centre.y - house.entrance.y }
    : { x: site.width / 2, y: site.height / 2 };
  return placeNear(site, region, ideal, (spot) => (gapBetween(spot, pacman) < 2 ? FAIR_GAP : 0));
}

export function deriveGhosts(site: Corridors, region: number[], pacman: Spot): number[] {
  const steps = stepsTo(site, tilesUnder(site, pacman)[0]);
  const farthest = region.reduce((most, tile) => Math.max(most, steps[tile]), 0);
  const free = region.filter((tile) => steps[tile] >= Math.min(FAIR_GAP, farthest));
  const ideal = { x: site.width / 2, y: site.height * GHOST_DEPTH };
  const starts: number[] = [];
  while (starts.length < MAX_GHOSTS) {
    const tile = cheapest(free, (candidate) => gapBetween(middleOf(site, candidate), ideal));
    if (tile === undefined) break;
    free.splice(free.indexOf(tile), 1);
    starts.push(tile);
  }
  return starts;
}
