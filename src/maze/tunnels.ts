import { type Corridors, leavesGrid } from './corridors.ts';
import { countOf, type Dir, DOWN, firstOf, has, opposite, RIGHT, without } from './direction.ts';
import { REACHABLE, SLOW } from './maze.ts';

/** The tiles from a tunnel's mouth up to the first junction, or to the next mouth. */
function runFrom(corridors: Corridors, mouth: number, inwards: Dir): number[] {
  const run: number[] = [];
  for (let tile = mouth, dir = inwards; ; tile = corridors.neighbours[tile * 4 + dir]) {
    const onwards = without(corridors.exits[tile], opposite(dir));
    if (countOf(onwards) > 1) return run;
    run.push(tile);
    if (onwards === 0) return run;
    dir = firstOf(onwards);
    if (leavesGrid(corridors, tile, dir)) return run;
  }
}

/** Makes each tunnel that has no slow tile slow on both sides, up to the first junction. */
export function slowTunnels(corridors: Corridors, traits: Uint8Array): void {
  const unmarked: number[][] = [];
  corridors.exits.forEach((exits, tile) => {
    if (!(traits[tile] & REACHABLE)) return;
    for (const dir of [RIGHT, DOWN] as const) {
      if (!has(exits, dir) || !leavesGrid(corridors, tile, dir)) continue;
      const farMouth = corridors.neighbours[tile * 4 + dir];
      const tunnel = runFrom(corridors, tile, opposite(dir)).concat(runFrom(corridors, farMouth, dir));
      if (!tunnel.some((part) => traits[part] & SLOW)) unmarked.push(tunnel);
    }
  });
  for (const tile of unmarked.flat()) traits[tile] |= SLOW;
}
