import type { Maze, Spot } from '../maze/maze.ts';
import type { EventKind } from '../sim/events.ts';
import type { GhostName } from '../sim/names.ts';
import type { Rules } from '../sim/rules.ts';
import type { GameView } from '../sim/view.ts';

/** What stays the same for a whole level. It crosses once. */
export interface Board {
  /** As it is played: with the rule set's extras cut into it. */
  maze: Maze;
  rules: Rules;
}

export interface Snapshot extends GameView {
  paused: boolean;
  /** 3, 2, 1 on the way out of a pause, and otherwise 0. `paused` holds until it ends. */
  countdown: number;
  /** Game seconds per real second. */
  speed: number;
  /** Changes whenever this snapshot does not follow on from the last: a new game, a respawn, a seek. */
  cut: number;
  /** The end of what has been recorded; later than `tick` after a rewind and in a replay. */
  lastTick: number;
  /** Recorded moves are being played back. */
  watching: boolean;
  /** A bot is steering Pac-Man. */
  piloted: boolean;
  /** Never tuned, rewound or played by a bot, so fit for the high scores. */
  ranked: boolean;
}

/** An event, at a place in tiles. */
export interface GameEvent extends Spot {
  kind: EventKind;
  value: number;
}

/** What one ghost has in mind. Places are in tiles, and may lie outside the maze. */
export interface Thought {
  name: GhostName;
  /** null while it wanders, waits or is steered. */
  target: Spot | null;
  /** How its brain arrived at the target. */
  lines: { from: Spot; to: Spot }[];
  circles: { centre: Spot; radius: number }[];
  /** Where it will go if Pac-Man carries on. A step longer than two tiles is a tunnel. */
  path: Spot[];
}
