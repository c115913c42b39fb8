import { DOWN, has, LEFT, RIGHT, UP } from '../../src/maze/direction.ts';
import { DOOR, DOT, ENERGIZER, FLOOR, HOUSE, REACHABLE, tileAt, WALL } from '../../src/maze/maze.ts';
import { isUneaten } from '../../src/sim/pellets.ts';
import { HALF_TILE, TILE } from '../../src/sim/units.ts';

const PAYING_EVENTS = new Set(['dot', 'energizer', 'fruit', 'health', 'ghostEaten']);
const TELEPORTS = new Set(['ready', 'revived', 'sentBack']);
/** Eyes take four ticks a tile, and may have to go the wrong way first. */
const mostTicksAsEyes = (maze) => 8 * maze.cells.length + 60;

const isCorridor = (cell) => cell === FLOOR || cell === DOT || cell === ENERGIZER;

function placeFault({ width, height, cells, exits }, { x, y, tile }, mayBeIndoors) {
  if (!Number.isInteger(x) || !Number.isInteger(y)) return 'is at a fraction of a unit';
  if (x < 0 || y < 0 || x >= width * TILE || y >= height * TILE) return 'is out of bounds';
  if (tile !== Math.floor(y / TILE) * width + Math.floor(x / TILE)) return 'has the wrong tile';
  if (cells[tile] === WALL) return 'is in a wall';
  if (mayBeIndoors) return null;
  if (!isCorridor(cells[tile])) return 'is in the house';
  const across = (x % TILE) - HALF_TILE;
  const down = (y % TILE) - HALF_TILE;
  const leans =
    (across !== 0 && !has(exits[tile], across < 0 ? LEFT : RIGHT)) ||
    (down !== 0 && !has(exits[tile], down < 0 ? UP : DOWN));
  return leans ? 'leans into a wall' : null;
}

function ghostFault(state, ghost, hasMoved) {
  const { maze, pacman, dials } = state;
  const { errand, tile } = ghost;
  if (errand === 'absent') return null;
  // One that is eaten as it comes out of the door goes straight back in.
  const atDoor = maze.house && tile === tileAt(maze, maze.house.entrance);
  const outdoors = errand === 'roaming' || (errand === 'returning' && !atDoor);
  if (errand === 'waiting' && maze.cells[tile] !== HOUSE && maze.cells[tile] !== DOOR) return 'waits outside';
  if (outdoors && ghost.x % TILE !== HALF_TILE && ghost.y % TILE !== HALF_TILE) return 'cuts a corner';
  if (ghost.frightened && state.frightTicks === 0) return 'is blue without a fright';
  const met = tile === pacman.tile || (tile === pacman.fromTile && ghost.fromTile === pacman.tile);
  const matters = ghost.frightened || (state.shieldTicks === 0 && !dials.invincible);
  if (met && matters && hasMoved && errand === 'roaming' && ghost.graceTicks === 0)
    return 'passed through him';
  return placeFault(maze, ghost, !outdoors);
}

const gap = (from, to, size) => Math.min(Math.abs(to - from), size * TILE - Math.abs(to - from));

/** Follows one game. Give it every event, and `check` throws after any tick that breaks an invariant. */
export class Auditor {
  points = 0;
  teleported = true;
  wasFrozen = false;
  ticksAsEyes = [0, 0, 0, 0];
  places = Array.from({ length: 5 }, () => ({ x: 0, y: 0 }));

  emit = (kind, _x, _y, value) => {
    if (PAYING_EVENTS.has(kind)) this.points += value;
    if (TELEPORTS.has(kind)) this.teleported = true;
  };

  check(state) {
    const fault = this.gameFault(state) ?? this.actorFault(state);
    if (fault) throw new Error(`At tick ${state.tick}, ${fault}.`);
    this.teleported = false;
    this.wasFrozen = state.freezeTicks > 0;
  }

  gameFault({ maze, pellets, pacman, score, lives, phase, dotsLeft, tick }) {
    if (score !== this.points) return 'the score is not the sum of the points won';
    if (lives < (phase === 'dying' || phase === 'lost' ? 0 : 1)) return 'he plays without a life';
    if ((dotsLeft === 0) !== (phase === 'cleared' || phase === 'won'))
      return 'the phase belies the dots left';
    if (!(maze.traits[pacman.tile] & REACHABLE)) return 'Pac-Man is where he cannot walk to';
    if (tick % 256 > 0) return null;
    const counted = maze.pellets.filter((_, index) => isUneaten(pellets, index)).length;
    return counted === dotsLeft ? null : 'the dots are miscounted';
  }

  actorFault(state) {
    const { maze, pacman, ghosts } = state;
    const fault = placeFault(maze, pacman, false) ?? this.moveFault(maze, pacman, 4);
    if (fault) return `Pac-Man ${fault}`;
    const hasMoved = state.phase === 'playing' && state.phaseTicks > 0 && !this.wasFrozen;
    for (const ghost of ghosts) {
      const { id, errand } = ghost;
      if (errand !== 'returning' && errand !== 'entering') this.ticksAsEyes[id] = 0;
      else if (hasMoved) this.ticksAsEyes[id]++;
      if (this.ticksAsEyes[id] > mostTicksAsEyes(maze)) return `ghost ${id} cannot get home`;
      const fault = ghostFault(state, ghost, hasMoved) ?? this.moveFault(maze, ghost, id);
      if (fault) return `ghost ${id} ${fault}`;
    }
    return null;
  }

  moveFault({ width, height }, { x, y }, index) {
    const before = this.places[index];
    const step = Math.max(gap(before.x, x, width), gap(before.y, y, height));
    before.x = x;
    before.y = y;
    return step >= HALF_TILE && !this.teleported ? 'jumped' : null;
  }
}
