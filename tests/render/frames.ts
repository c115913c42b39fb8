import { observe } from '../../src/sim/observe.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { newGame } from '../../src/sim/round.ts';
import { defaultSetup } from '../../src/sim/setup.ts';

const state = newGame(gameFor(defaultSetup('arcade')));
const opening = { ...observe(state), phase: 'playing', speed: 1, paused: false, cut: 0 };

export const screenOf = (width, height, insets = {}) => ({
  width,
  height,
  ...{ top: 0, right: 0, bottom: 0, left: 0, ...insets },
});

/** A sixtieth of a second of the arcade game, with these changes. */
export const frameOf = ({ snapshot = {}, pacman = {}, look = {}, maze = state.maze, ...rest } = {}) => ({
  board: { maze, rules: state.rules },
  snapshot: { ...opening, pacman: { ...opening.pacman, ...pacman }, ...snapshot },
  look: {
    camera: 'top',
    follow: 'pacman',
    quality: 'light',
    colourBlind: false,
    reducedMotion: false,
    ...look,
  },
  screen: screenOf(1280, 720),
  wholeMaze: false,
  watched: null,
  elapsed: 1 / 60,
  clock: 0,
  isCut: false,
  isWarning: false,
  ...rest,
});
