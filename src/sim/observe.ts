import { has, opposite, without } from '../maze/direction.ts';
import { type Maze, neighbour } from '../maze/maze.ts';
import { isChasing } from './elroy.ts';
import { isFlashWhite } from './fright.ts';
import { gapToCentre } from './motion.ts';
import { GHOST_NAMES, type GhostMode } from './names.ts';
import { type Actor, type Ghost, NONE, type State } from './state.ts';
import { askedDir, takePress } from './steering.ts';
import { TILE } from './units.ts';
import type { ActorView, GameView, GhostView } from './view.ts';

/** Walks a stand-in down the corridor, to see where the waiting presses will be taken. */
function comingTurns(maze: Maze, actor: Actor, tooLateHere: boolean): ActorView['turns'] {
  const turns: ActorView['turns'] = [];
  if (askedDir(actor) === NONE) return turns;
  const scout = { ...actor };
  if (tooLateHere) scout.tile = neighbour(maze, scout.tile, scout.dir);
  for (let steps = maze.width + maze.height; steps > 0 && askedDir(scout) !== NONE; steps--) {
    const exits = maze.exits[scout.tile];
    if (takePress(scout, without(exits, opposite(scout.dir))))
      turns.push({ tile: scout.tile, dir: scout.dir });
    if (!has(exits, scout.dir)) break;
    scout.tile = neighbour(maze, scout.tile, scout.dir);
  }
  return turns;
}

const viewActor = (maze: Maze, actor: Actor, tooLateHere: boolean): ActorView => ({
  x: actor.x / TILE,
  y: actor.y / TILE,
  dir: actor.dir,
  moving: actor.moving,
  turns: comingTurns(maze, actor, tooLateHere),
});

function modeOf(state: State, ghost: Ghost): GhostMode {
  if (ghost.errand === 'waiting') return 'home';
  if (ghost.errand === 'leaving') return 'leaving';
  if (ghost.errand !== 'roaming') return 'eaten';
  if (ghost.frightened) return 'frightened';
  if (state.dials.ghosts[ghost.id].steered) return 'steered';
  return isChasing(state, ghost) ? 'chase' : 'scatter';
}

function viewGhost(state: State, ghost: Ghost): GhostView {
  const pastCentre = gapToCentre(ghost) < 0;
  const { x, y, dir, moving, turns } = viewActor(state.maze, ghost, pastCentre);
  const inCorridors = ghost.errand === 'roaming' || ghost.errand === 'returning';
  const plans = inCorridors && !state.dials.ghosts[ghost.id].steered;
  const planned = pastCentre ? ghost.nextExit : ghost.exit;
  return {
    x,
    y,
    dir,
    moving,
    turns,
    name: GHOST_NAMES[ghost.id],
    mode: modeOf(state, ghost),
    look: plans ? planned : (turns[0]?.dir ?? dir),
    frightened: ghost.frightened,
    harmless: ghost.graceTicks > 0,
  };
}

export function observe(state: State): GameView {
  const { rules, dials } = state;
  return {
    tick: state.tick,
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    level: state.level,
    score: state.score,
    lives: state.lives,
    dotsLeft: state.dotsLeft,
    frozen: state.freezeTicks > 0,
    frightTicksLeft: state.frightTicks,
    frightTicks: dials.frightTicks,
    flash: isFlashWhite(state),
    shieldTicksLeft: state.shieldTicks,
    pacman: viewActor(state.maze, state.pacman, false),
    ghosts: state.ghosts.filter(({ errand }) => errand !== 'absent').map((ghost) => viewGhost(state, ghost)),
    fruit:
      state.fruitTicks > 0
        ? { kind: dials.level.fruit, x: state.fruitX / TILE, y: state.fruitY / TILE }
        : null,
    powerUps: state.powerUps.flatMap((tile, index) =>
      tile === NONE ? [] : { kind: rules.powerUps[index], tile },
    ),
    pellets: state.pellets,
  };
}
