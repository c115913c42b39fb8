import { isHorizontal } from '../maze/direction.ts';
import type { Spot } from '../maze/maze.ts';
import type { Timeline } from '../replay/timeline.ts';
import { aimOf } from '../sim/choice.ts';
import { applyCommand } from '../sim/commands.ts';
import { GHOST_NAMES } from '../sim/names.ts';
import { copyState, type Ghost, type State } from '../sim/state.ts';
import { tick } from '../sim/tick.ts';
import { seconds, TILE } from '../sim/units.ts';
import { forksDuring } from './forks.ts';
import type { Thought } from './messages.ts';

const FORESIGHT_TICKS = seconds(2.5);

const centre = (column: number, row: number): Spot => ({ x: column + 0.5, y: row + 0.5 });
const spotOf = ({ x, y }: Spot): Spot => ({ x: x / TILE, y: y / TILE });

/** Where each ghost will go, found by playing a copy of the game on. */
function foresee(state: State): Spot[][] {
  const future = copyState(state);
  applyCommand(future, { type: 'tune', changes: { 'pacman.invincible': true } });
  while (future.phase === 'ready') tick(future);
  const paths = future.ghosts.map((ghost) => [spotOf(ghost)]);
  const headings = future.ghosts.map((ghost) => ghost.dir);
  for (let ticks = 0; ticks < FORESIGHT_TICKS && future.phase === 'playing'; ticks++) {
    tick(future);
    for (const ghost of future.ghosts) {
      const { id, dir, tile, fromTile } = ghost;
      if (dir === headings[id] && tile === fromTile) continue;
      const here = spotOf(ghost);
      const last = paths[id][paths[id].length - 1];
      const turned = isHorizontal(dir) !== isHorizontal(headings[id]);
      // By the end of the tick it is a little past the corner.
      const corner = isHorizontal(dir) ? { x: last.x, y: here.y } : { x: here.x, y: last.y };
      paths[id].push(turned ? corner : here);
      headings[id] = dir;
    }
  }
  return paths;
}

function thoughtOf(state: State, ghost: Ghost, path: Spot[]): Thought {
  const thought: Thought = { name: GHOST_NAMES[ghost.id], target: null, lines: [], circles: [], path };
  if (state.dials.ghosts[ghost.id].steered || ghost.errand === 'waiting') return { ...thought, path: [] };
  if (ghost.errand !== 'roaming' && ghost.errand !== 'returning') return thought;
  const { way, column, row } = aimOf(state, ghost, {
    line: (fromColumn, fromRow, toColumn, toRow) =>
      thought.lines.push({ from: centre(fromColumn, fromRow), to: centre(toColumn, toRow) }),
    circle: (column, row, radius) => thought.circles.push({ centre: centre(column, row), radius }),
  });
  return { ...thought, target: way === 'wander' ? null : centre(column, row) };
}

/** Asks the code that really decides what each ghost in play has in mind. */
export function thoughtsOf(state: State, timeline: Timeline): Thought[] {
  let paths: Spot[][] = [];
  const coming = forksDuring(() => {
    paths = foresee(state);
  });
  const past = forksDuring(() => state.phase === 'ready' || timeline.retrace());
  return state.ghosts
    .filter(({ errand }) => errand !== 'absent')
    .map((ghost) => ({
      ...thoughtOf(state, ghost, paths[ghost.id]),
      lastFork: past[ghost.id].at(-1),
      nextFork: coming[ghost.id][0],
    }));
}
