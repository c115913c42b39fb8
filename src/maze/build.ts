import {
  bestRegion,
  type Corridors,
  isCorridor,
  isPellet,
  linkCorridors,
  middleOf,
  regionOf,
  tilesUnder,
  tilesWhere,
} from './corridors.ts';
import type { Draft } from './draft.ts';
import { findHouse } from './house.ts';
import { MAX_GHOSTS } from './limits.ts';
import { DOT, type Maze, REACHABLE, type Spot } from './maze.ts';
import { deriveFruit, deriveGhosts, derivePacman } from './starts.ts';
import { slowTunnels } from './tunnels.ts';

export interface Problem {
  readonly tile: number;
  readonly message: string;
}

export interface Survey {
  /** Playable only if there are no problems. Otherwise it is good for drawing, or null if it is all wall. */
  readonly maze: Maze | null;
  readonly problems: readonly Problem[];
}

const isOn = (site: Corridors, spot: Spot, isGood: (tile: number) => boolean): boolean =>
  tilesUnder(site, spot).every(isGood);

/** Without a marked start, Pac-Man belongs where most of the pellets are. */
function pacmansRegion(site: Corridors, start: Spot | null): number[] {
  const tiles = site.cells.length;
  if (start) return regionOf(site, tilesUnder(site, start)[0], new Uint8Array(tiles));
  return bestRegion(site, (tile) => (isPellet(site.cells[tile]) ? tiles : 1));
}

/** Of more marks than ghosts, those that can reach Pac-Man come first. */
function chooseGhosts(marked: number[], reachable: Uint8Array): number[] {
  if (marked.length <= MAX_GHOSTS) return marked;
  return marked.toSorted((a, b) => reachable[b] - reachable[a]).slice(0, MAX_GHOSTS);
}

function indexPellets(cells: Uint8Array): Pick<Maze, 'pellets' | 'pelletAt'> {
  const pellets = new Int32Array(tilesWhere(cells, isPellet));
  const pelletAt = new Int32Array(cells.length).fill(-1);
  for (let index = 0; index < pellets.length; index++) pelletAt[pellets[index]] = index;
  return { pellets, pelletAt };
}

/** Derives all that a draft leaves out, and lists whatever keeps it from being played. */
export function survey(draft: Draft): Survey {
  const problems: Problem[] = [];
  const report = (tile: number, message: string): void => void problems.push({ tile, message });
  const site = linkCorridors({ ...draft, cells: draft.cells.slice() }, draft.wraps);
  const isOpen = (tile: number): boolean => isCorridor(site.cells[tile]);
  const checked = (spot: Spot | null, isGood: (tile: number) => boolean, message: string): Spot | null => {
    if (!spot || isOn(site, spot, isGood)) return spot;
    report(tilesUnder(site, spot)[0], message);
    return null;
  };

  const start = checked(draft.pacman, isOpen, 'Pac-Man must start in a corridor.');
  const reachable = new Uint8Array(site.cells.length);
  for (const tile of pacmansRegion(site, start)) reachable[tile] = 1;
  const region = tilesWhere(reachable, Boolean);
  if (region.length === 0)
    return { maze: null, problems: [{ tile: 0, message: 'The maze has no corridor.' }] };
  if (region.length === 1) report(region[0], 'Pac-Man is walled in here, with nowhere to go.');

  for (const tile of draft.ghosts)
    if (!isOpen(tile)) report(tile, 'A ghost cannot start in a wall or a door.');
  const house = findHouse(site, reachable, report);
  const { pellets, pelletAt } = indexPellets(site.cells);
  if (pellets.length === 0) report(region[0], 'The maze has no dots, so there is nothing to eat.');
  for (const tile of pellets) {
    if (!reachable[tile])
      report(tile, `Pac-Man cannot reach this ${site.cells[tile] === DOT ? 'dot' : 'energizer'}.`);
  }

  const marked = house
    ? [tilesUnder(site, house.entrance)[0]]
    : chooseGhosts(draft.ghosts.filter(isOpen), reachable);
  const threats = marked.map((tile) => middleOf(site, tile));
  const pacman = start ?? derivePacman(site, region, threats);
  const ghosts = marked.length > 0 ? marked : deriveGhosts(site, region, pacman);
  const ghostStarts = Array.from({ length: MAX_GHOSTS }, (_, i) => middleOf(site, ghosts[i % ghosts.length]));
  const fruit =
    checked(draft.fruit, (tile) => reachable[tile] === 1, 'Pac-Man cannot reach the fruit here.') ??
    deriveFruit(site, region, house, pacman);

  const traits = draft.marks.map((marks, tile) => (isOpen(tile) ? marks | (reachable[tile] * REACHABLE) : 0));
  slowTunnels(site, traits);
  const { name, ghostCount } = draft;
  return {
    maze: { name, ...site, traits, pellets, pelletAt, pacman, fruit, ghostCount, ghostStarts, house },
    problems,
  };
}

/** The maze that a draft describes, or null if it cannot be played. */
export function build(draft: Draft): Maze | null {
  const { maze, problems } = survey(draft);
  return problems.length === 0 ? maze : null;
}
