import { DOWN, LEFT } from '../../maze/direction.ts';
import { MAX_GHOSTS } from '../../maze/limits.ts';
import type { Maze, Spot } from '../../maze/maze.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import { allPellets } from '../../sim/pellets.ts';
import { RULE_SETS } from '../../sim/rule-sets.ts';
import type { App } from '../app.ts';
import type { Drawing } from './drawing.ts';

/** A large maze is built in 3D only once the brush has rested this long, to keep strokes smooth. */
const REST_MS = 400;

export const TRIED_RULES = 'arcade';

/** Where the ghosts start, from Blinky on. */
export function ghostSpots({ house, ghostStarts, ghostCount }: Maze): Spot[] {
  return (house ? [house.entrance, ...house.seats.slice(1)] : ghostStarts).slice(0, ghostCount ?? MAX_GHOSTS);
}

/** Everyone on their marks. It is posed rather than simulated, because the maze may not be playable. */
function poseOn(maze: Maze, like: Snapshot): Snapshot {
  const still = { dir: LEFT, moving: false, turns: [] } satisfies Partial<Snapshot['pacman']>;
  const calm = { mode: 'scatter', look: DOWN, frightened: false, harmless: false } as const;
  return {
    ...like,
    phase: 'playing',
    paused: false,
    frozen: false,
    level: 1,
    frightTicksLeft: 0,
    shieldTicksLeft: 0,
    pacman: { ...maze.pacman, ...still },
    ghosts: ghostSpots(maze).map((spot, id) => ({ ...spot, ...still, ...calm, name: GHOST_NAMES[id] })),
    fruit: { ...maze.fruit, kind: 'cherries' },
    powerUps: [],
    pellets: allPellets(maze.pellets.length),
  };
}

/** Returns what draws one frame of the drawing in 3D. */
export function previewOf({ stage, client }: App, drawing: Drawing): (nowMs: number) => void {
  let latest: Maze | null = null;
  let busyMs = 0;
  let shown: { maze: Maze; pose: Snapshot } | null = null;
  return (nowMs) => {
    const { maze } = drawing.survey;
    if (maze !== latest || drawing.isStroking) [latest, busyMs] = [maze, nowMs];
    if (shown && drawing.isLarge && nowMs < busyMs + REST_MS) return;
    if (maze && maze !== shown?.maze) {
      stage.setBoard({ maze, rules: { ...RULE_SETS[TRIED_RULES].rules, steered: [] } });
      shown = { maze, pose: poseOn(maze, client.snapshot) };
    }
    stage.watch(drawing.cursor);
    if (shown) stage.draw(shown.pose, nowMs);
  };
}
