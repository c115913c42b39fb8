import type { Spot } from '../maze/maze.ts';
import type { Board, Snapshot } from '../protocol/messages.ts';
import { GHOST_NAMES, type GhostName, type Seat } from '../sim/names.ts';
import type { ActorView } from '../sim/view.ts';
import { ghostColour } from './palette.ts';

export interface Look {
  camera: 'top' | 'shoulder';
  /** Whom the camera keeps in view. */
  follow: Seat;
  quality: 'auto' | 'light' | 'high';
  colourBlind: boolean;
  reducedMotion: boolean;
}

/** The CSS pixels at each edge of the stage that something else covers. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The stage's size in CSS pixels. */
export interface Screen extends Insets {
  width: number;
  height: number;
}

/** All that one picture follows from. */
export interface Frame {
  board: Board;
  snapshot: Snapshot;
  look: Look;
  screen: Screen;
  /** Shows the whole maze from above, however large. */
  wholeMaze: boolean;
  /** Where the top-down camera looks on a maze too large to read, in place of an actor. */
  watched: Spot | null;
  /** Seconds since the last picture. */
  elapsed: number;
  /** Seconds of animation, which stop while the game is paused. */
  clock: number;
  /** This picture does not follow on from the last, so nothing should glide. */
  isCut: boolean;
  /** Frightened ghosts show white, to warn that the fright is ending. */
  isWarning: boolean;
}

export function followed({ snapshot, look }: Frame): ActorView {
  if (look.follow === 'pacman') return snapshot.pacman;
  return snapshot.ghosts.find(({ name }) => name === look.follow) ?? snapshot.pacman;
}

export const colourOf = ({ board, look }: Frame, name: GhostName): string =>
  ghostColour(board.rules.ghostColours[GHOST_NAMES.indexOf(name)], look.colourBlind);
