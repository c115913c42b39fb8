import { type Dir, has, leftOf, opposite, rightOf } from '../maze/direction.ts';
import { gapToCentre } from '../sim/motion.ts';
import { NONE, type State } from '../sim/state.ts';
import { askedDir } from '../sim/steering.ts';

/** Called before each tick. It leaves the state as it is, and presses only when it changes its mind. */
export type Bot = (state: State) => Dir | typeof NONE;

/** What keeps a bot from dithering. */
export interface Mood {
  /** How long he has played since his last dot. */
  hungryTicks: number;
  /** False for a few tiles after he has turned back. */
  mayTurnBack: boolean;
}

const RESOLVE_TILES = 3;

/** Pac-Man's exits: straight on first and turning back last, which is how bots break ties. */
export function waysOn({ maze, pacman: { tile, dir } }: State): Dir[] {
  return [dir, leftOf(dir), rightOf(dir), opposite(dir)].filter((way) => has(maze.exits[tile], way));
}

/** A bot that picks one of each tile's exits, `lead` units before its centre. More lead cuts more corner. */
export function tileByTile(lead: number, choose: (state: State, mood: Mood) => Dir): Bot {
  let chosenAt = NONE;
  let dotsLeft = 0;
  let hungryTicks = 0;
  let resolveTiles = 0;
  return (state) => {
    const { pacman } = state;
    if (state.phase !== 'playing') {
      chosenAt = NONE;
      hungryTicks = resolveTiles = 0;
      return NONE;
    }
    if (state.freezeTicks > 0) return NONE;
    hungryTicks = state.dotsLeft === dotsLeft ? hungryTicks + 1 : 0;
    dotsLeft = state.dotsLeft;
    if (pacman.moving && (pacman.tile === chosenAt || gapToCentre(pacman) > lead)) return NONE;
    chosenAt = pacman.tile;
    const dir = choose(state, { hungryTicks, mayTurnBack: resolveTiles <= 0 });
    resolveTiles = dir === opposite(pacman.dir) ? RESOLVE_TILES : resolveTiles - 1;
    return dir === pacman.dir && !pacman.resting && askedDir(pacman) === NONE ? NONE : dir;
  };
}
