import { DIR_NAMES } from '../maze/direction.ts';
import type { GhostMode, GhostName, Phase } from './names.ts';
import type { ActorView, GameView } from './view.ts';

interface ActorReport {
  x: number;
  y: number;
  dir: (typeof DIR_NAMES)[number];
}

/** The public shape of a state: `ghostlight.state()` in the page, and each line of `sim --trace`. */
export interface Report {
  tick: number;
  phase: Phase;
  paused: boolean;
  level: number;
  score: number;
  lives: number;
  dotsLeft: number;
  pacman: ActorReport;
  ghosts: (ActorReport & { name: GhostName; mode: GhostMode })[];
}

const reportActor = ({ x, y, dir }: ActorView): ActorReport => ({ x, y, dir: DIR_NAMES[dir] });

export function report(view: GameView & { paused?: boolean }): Report {
  const { tick, phase, paused = false, level, score, lives, dotsLeft } = view;
  const ghosts = view.ghosts.map((ghost) => ({ name: ghost.name, ...reportActor(ghost), mode: ghost.mode }));
  return { tick, phase, paused, level, score, lives, dotsLeft, pacman: reportActor(view.pacman), ghosts };
}
