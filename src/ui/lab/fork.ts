import { DIR_NAMES, type Dir, DX, DY } from '../../maze/direction.ts';
import type { Spot } from '../../maze/maze.ts';
import type { Fork, Thought } from '../../protocol/messages.ts';
import type { GhostName } from '../../sim/names.ts';

export type ForkKey = 'lastFork' | 'nextFork';

const RING_TILES = 0.6;
const ARROW_TILES = 1.8;

/** With a space that does not break. */
const place = ([column, row]: [number, number]): string => `(${column},\u00a0${row})`;

const centre = ([column, row]: [number, number]): Spot => ({ x: column + 0.5, y: row + 0.5 });
const beside = ({ x, y }: Spot, dir: Dir, tiles: number): Spot => ({
  x: x + DX[dir] * tiles,
  y: y + DY[dir] * tiles,
});

export function explainFork({ at, target, exits, chosen }: Fork): string {
  const start = `At ${place(at)} it goes ${DIR_NAMES[chosen]}`;
  if (!target) return `${start} at random.`;
  const least = exits.find(({ dir }) => dir === chosen)?.distance;
  const reason = `${start}, the exit nearest its target ${place(target)}.`;
  const tied = exits.filter(({ distance }) => distance === least).length > 1;
  return tied ? `${reason} Ties go up, left, down, right.` : reason;
}

/** A choice as the scene can draw it: the junction, the way taken, and a line from each exit to the target. */
export function sketchFork(name: GhostName, fork: Fork): Thought {
  const junction = centre(fork.at);
  const target = fork.target && centre(fork.target);
  const lines = target ? fork.exits.map(({ dir }) => ({ from: beside(junction, dir, 1), to: target })) : [];
  // A ghost that counts steps has not measured these lines.
  const measured = lines.every(
    ({ from, to }, exit) =>
      Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) === fork.exits[exit].distance,
  );
  return {
    name,
    target,
    lines: measured ? lines : [],
    circles: [{ centre: junction, radius: RING_TILES }],
    path: [junction, beside(junction, fork.chosen, ARROW_TILES)],
  };
}
