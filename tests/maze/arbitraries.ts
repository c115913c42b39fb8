import fc from 'fast-check';
import { build } from '../../src/maze/build.ts';
import { bestRegion, isPellet, linkCorridors, middleOf } from '../../src/maze/corridors.ts';
import { type Draft, filledDraft, tidyName } from '../../src/maze/draft.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { DOOR, DOT, ENERGIZER, FLOOR, type Maze, NO_UP, SLOW, WALL } from '../../src/maze/maze.ts';
import { type Dice, roll } from '../../src/maze/random.ts';

/** Walls a room in anywhere that it fits, hollow or solid, with a door in any side. */
function stampHouse({ width, height, cells }: Draft, dice: Dice) {
  const [across, down] = [3 + roll(dice, 6), 3 + roll(dice, 3)];
  if (across > width || down > height) return;
  const corner = roll(dice, height - down + 1) * width + roll(dice, width - across + 1);
  const inside = roll(dice, 4) ? FLOOR : WALL;
  for (let y = 0; y < down; y++) {
    cells.fill(WALL, corner + y * width, corner + y * width + across);
    if (y > 0 && y < down - 1) cells.fill(inside, corner + y * width + 1, corner + y * width + across - 1);
  }
  const [x, y] = [1 + roll(dice, across - 2), 1 + roll(dice, down - 2)];
  const side = roll(dice, 4);
  const door = corner + [x, x + (down - 1) * width, y * width, y * width + across - 1][side];
  cells[door] = DOOR;
  if (side < 2 && x < across - 2 && roll(dice, 2)) cells[door + 1] = DOOR;
}

/** Noise, with its dots cleared from wherever Pac-Man cannot go. */
function scribble(seed: number, width: number, height: number, wallPercent: number, name: string) {
  const dice = { rng: seed };
  const draft = { ...filledDraft(width, height, WALL), name: tidyName(name), wraps: roll(dice, 4) > 0 };
  const floors = [FLOOR, FLOOR, FLOOR, DOT, DOT, DOT, DOT, DOT, DOT, ENERGIZER];
  draft.cells = draft.cells.map(() => (roll(dice, 100) < wallPercent ? WALL : floors[roll(dice, 10)]));
  draft.marks = draft.marks.map(() => [SLOW, NO_UP, SLOW | NO_UP][roll(dice, 40)] ?? 0);
  if (roll(dice, 2)) stampHouse(draft, dice);
  const region = bestRegion(linkCorridors(draft, draft.wraps), () => 1);
  if (region.length === 0) return null;
  draft.cells = draft.cells.map((cell, tile) => (isPellet(cell) && !region.includes(tile) ? FLOOR : cell));
  const anywhere = () => region[roll(dice, region.length)];
  if (roll(dice, 2)) draft.pacman = middleOf(draft, anywhere());
  if (roll(dice, 2)) draft.fruit = middleOf(draft, anywhere());
  draft.ghosts = Array.from({ length: roll(dice, 6) }, anywhere);
  draft.ghostCount = [null, null, 4, 4, 3, 2, 1, 0][roll(dice, 8)];
  return build(draft);
}

const side = fc.integer({ min: 1, max: 24 });

/** Playable, but unlike any sensible maze: dead ends, rooms, pillars, pockets, open edges, odd houses. */
export const scribbledMaze = fc
  .tuple(fc.integer(), side, side, fc.integer({ min: 0, max: 55 }), fc.string({ unit: 'binary' }))
  .map((choices) => scribble(...choices))
  .filter((maze): maze is Maze => maze !== null);

const generatedMaze = fc
  .tuple(fc.integer(), fc.integer({ min: 19, max: 36 }), fc.integer({ min: 21, max: 36 }))
  .map((choices) => generateMaze(...choices));

export const anyMaze = fc.oneof({ arbitrary: scribbledMaze, weight: 5 }, generatedMaze);
