import type { Dir } from '../maze/direction.ts';
import type { Maze, Spot } from '../maze/maze.ts';
import type { Mark } from '../replay/timeline.ts';
import type { EventKind } from '../sim/events.ts';
import type { GhostName } from '../sim/names.ts';
import type { Rules } from '../sim/rules.ts';
import type { Tuning } from '../sim/tunables.ts';
import type { GameView } from '../sim/view.ts';
import type { JournalEntry } from './journal.ts';

/** What stays the same for a whole level. It crosses once. */
export interface Board {
  /** As it is played: with the rule set's extras cut into it. */
  maze: Maze;
  rules: Rules;
}

/** The clocks and counters behind the ghosts' moods, for the lab's read-outs. */
export interface Timers {
  mode: 'scatter' | 'chase';
  /** null in the last chase, which has no end. */
  waveTicksLeft: number | null;
  /** Until the lack of a dot frees the next ghost. */
  releaseTicksLeft: number;
  /** After a death the ghosts go by one shared count of dots. */
  sharedCount: boolean;
  /** For each ghost of GHOST_NAMES: the dots that it has counted, and the number that it waits for. */
  release: { dots: number; limit: number }[];
  /** Cruise Elroy's stage, from 0 to 2. */
  elroy: number;
}

export interface Snapshot extends GameView {
  timers: Timers;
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

/** A ghost's choice at a junction. Places are a column and a row. */
export interface Fork {
  at: [number, number];
  /** null when it chose at random, and then the exits have no distances. */
  target: [number, number] | null;
  exits: { dir: Dir; distance?: number }[];
  chosen: Dir;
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
  /** The latest choice that it made, and the first on that path, where there is one within a few seconds. */
  lastFork?: Fork;
  nextFork?: Fork;
}

/** What comes with a snapshot. Each part is sent only when there is something to tell. */
export interface News {
  board?: Board;
  events?: GameEvent[];
  tuning?: Tuning;
  marks?: readonly Mark[];
  thoughts?: Thought[];
  journal?: JournalEntry;
}

export type Subscriber = (snapshot: ArrayBuffer, news: News) => void | Promise<void>;
