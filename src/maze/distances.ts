import { type Dir, has } from './direction.ts';
import type { Maze } from './maze.ts';

export const UNREACHABLE = 0xffff;

/** Small mazes keep every field; a large one recycles as many as fit in this many tiles. */
const CACHED_TILES = 1 << 22;

interface Cache {
  readonly fields: (Uint16Array | undefined)[];
  readonly queue: Int32Array;
}

type Corridors = Pick<Maze, 'exits' | 'neighbours'>;

const caches = new WeakMap<Corridors, Cache>();

function cacheOf(maze: Corridors): Cache {
  let cache = caches.get(maze);
  if (!cache) {
    const tiles = maze.exits.length;
    const slots = Math.min(tiles, Math.floor(CACHED_TILES / tiles) - 1);
    cache = { fields: new Array(slots).fill(undefined), queue: new Int32Array(tiles) };
    caches.set(maze, cache);
  }
  return cache;
}

function flood({ exits, neighbours }: Corridors, goal: number, steps: Uint16Array, queue: Int32Array): void {
  steps.fill(UNREACHABLE);
  steps[goal] = 0;
  queue[0] = goal;
  for (let head = 0, tail = 1; head < tail; head++) {
    const tile = queue[head];
    for (let dir = 0; dir < 4; dir++) {
      const next = neighbours[tile * 4 + dir];
      if (!has(exits[tile], dir as Dir) || steps[next] !== UNREACHABLE) continue;
      steps[next] = steps[tile] + 1;
      queue[tail++] = next;
    }
  }
}

/** The walking distance from every tile to `goal`. The next call may reuse the array. */
export function stepsTo(maze: Corridors, goal: number): Uint16Array {
  const { fields, queue } = cacheOf(maze);
  const slot = goal % fields.length;
  const cached = fields[slot];
  if (cached?.[goal] === 0) return cached;
  const steps = cached ?? new Uint16Array(queue.length);
  flood(maze, goal, steps, queue);
  fields[slot] = steps;
  return steps;
}
