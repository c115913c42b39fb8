import type { Dir } from '../maze/direction.ts';
import { NONE, type State } from '../sim/state.ts';
import { askedDir } from '../sim/steering.ts';

/** Called before each tick. It leaves the state as it is, and presses only when it changes its mind. */
export type Bot = (state: State) => Dir | typeof NONE;

/** A bot that picks one of each tile's exits as Pac-Man enters it, and so takes every corner early. */
export function tileByTile(choose: (state: State) => Dir): Bot {
  let chosenAt = NONE;
  return (state) => {
    const { pacman } = state;
    if (state.phase !== 'playing' || state.freezeTicks > 0) {
      chosenAt = NONE;
      return NONE;
    }
    if (pacman.tile === chosenAt && pacman.moving) return NONE;
    chosenAt = pacman.tile;
    const dir = choose(state);
    return dir === pacman.dir && !pacman.resting && askedDir(pacman) === NONE ? NONE : dir;
  };
}
