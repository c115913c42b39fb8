import { DIR_NAMES } from '../../src/maze/direction.ts';
import { centreOf, DOT, ENERGIZER } from '../../src/maze/maze.ts';
import { aimOf, planAhead } from '../../src/sim/choice.ts';
import { applyCommand } from '../../src/sim/commands.ts';
import { place } from '../../src/sim/motion.ts';
import { GHOST_NAMES } from '../../src/sim/names.ts';
import { observe } from '../../src/sim/observe.ts';
import { isUneaten, removePellet } from '../../src/sim/pellets.ts';
import { gameFor } from '../../src/sim/prepare.ts';
import { report } from '../../src/sim/report.ts';
import { newGame } from '../../src/sim/round.ts';
import { defaultSetup } from '../../src/sim/setup.ts';
import { tick } from '../../src/sim/tick.ts';

export const INVINCIBLE = { 'pacman.invincible': true };
export const NO_GHOSTS = { 'ghosts.count': '0' };
export const everyGhost = (knob, value) =>
  Object.fromEntries(GHOST_NAMES.map((name) => [`${name}.${knob}`, value]));
export const only = (name) => ({ ...everyGhost('plays', false), [`${name}.plays`]: true });
export const drawn = (...rows) => ({ text: rows.join('\n') });
export const tileOf = ({ x, y }) => [Math.floor(x), Math.floor(y)];
export const seeds = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);

/** A game laid out for a test, in the words of the rules: tiles, names and the public state. */
export class Table {
  events = [];
  emit = (kind, _x, _y, value) => this.events.push({ kind, value });

  constructor({ rules = 'arcade', ...choices } = {}) {
    this.state = newGame(gameFor({ ...defaultSetup(rules), ...choices }), this.emit);
  }

  get now() {
    return report(observe(this.state));
  }

  /** The report on Pac-Man or a ghost. */
  see(name) {
    return name === 'pacman' ? this.now.pacman : this.now.ghosts.find((ghost) => ghost.name === name);
  }

  actor(name) {
    return name === 'pacman' ? this.state.pacman : this.state.ghosts[GHOST_NAMES.indexOf(name)];
  }

  target(name) {
    const { way, column, row } = aimOf(this.state, this.actor(name));
    return way === 'wander' ? null : [column, row];
  }

  heard(kind) {
    return this.events.filter((event) => event.kind === kind).map(({ value }) => value);
  }

  run(ticks) {
    for (let left = ticks; left > 0; left--) tick(this.state, this.emit);
    return this;
  }

  ticksUntil(isDone, most = 20_000) {
    let ticks = 0;
    for (; !isDone(); ticks++) {
      if (ticks === most) throw new Error(`Still waiting after ${most} ticks for ${isDone}`);
      this.run(1);
    }
    return ticks;
  }

  ticksUntilMode(name, mode) {
    return this.ticksUntil(() => this.see(name).mode === mode);
  }

  until(phase) {
    this.ticksUntil(() => this.state.phase === phase);
    return this;
  }

  command(command) {
    applyCommand(this.state, command, this.emit);
    return this;
  }

  press(dir, seat = 'pacman') {
    return this.command({ type: 'steer', seat, dir: DIR_NAMES.indexOf(dir) });
  }

  turn(turn, seat = 'pacman') {
    return this.command({ type: 'turn', seat, turn });
  }

  tune(changes) {
    return this.command({ type: 'tune', changes });
  }

  /** Sets an actor down on a tile's centre, or in eighths of a tile from it. */
  put(name, column, row, dir) {
    const { state } = this;
    const actor = this.actor(name);
    place(state.maze, actor, { x: column + 0.5, y: row + 0.5 }, DIR_NAMES.indexOf(dir));
    if (name === 'pacman') Object.assign(actor, { resting: false, stallTicks: 0 });
    else planAhead(state, Object.assign(actor, { errand: 'roaming', mustReverse: false }), actor.dir);
    return this;
  }

  /** Holds Pac-Man still until the next press. */
  park(column, row, dir = 'left') {
    this.put('pacman', column, row, dir);
    this.state.pacman.resting = true;
    return this;
  }

  parkOn(tile) {
    return this.park(...tileOf(centreOf(this.state.maze, tile)));
  }

  uneaten(cell) {
    const { maze, pellets } = this.state;
    return [...maze.pellets].filter((tile, index) => maze.cells[tile] === cell && isUneaten(pellets, index));
  }

  /** Lifts Pac-Man from dot to dot, a tick for each, starting at the bottom of the maze. */
  eatDots(count) {
    for (const tile of this.uneaten(DOT).reverse().slice(0, count)) this.parkOn(tile).run(1);
    return this;
  }

  eatEnergizer() {
    return this.parkOn(this.uneaten(ENERGIZER)[0]).run(1);
  }

  /** Takes dots off the board unseen by the rules, until this many pellets are left. */
  leave(count) {
    const { state } = this;
    for (const tile of [...this.uneaten(DOT), ...this.uneaten(ENERGIZER)].slice(0, state.dotsLeft - count)) {
      removePellet(state.pellets, state.maze.pelletAt[tile]);
    }
    state.dotsLeft = count;
    return this;
  }

  clearBoard() {
    this.leave(1);
    return this.parkOn([...this.uneaten(DOT), ...this.uneaten(ENERGIZER)][0]).run(1);
  }

  /** Drops ghosts on Pac-Man, and plays the tick in which they touch. */
  touch(...names) {
    const { x, y } = this.see('pacman');
    const exits = this.state.maze.exits[this.state.pacman.tile];
    const open = DIR_NAMES.find((_, dir) => exits & (1 << dir));
    this.park(...tileOf({ x, y }));
    for (const name of names) this.put(name, ...tileOf({ x, y }), open);
    return this.run(1);
  }

  /** Loses a life, and plays on to the first moment of the next. */
  die() {
    return this.touch('blinky').until('ready').until('playing');
  }

  /** An actor's speed over the next few ticks along a row, in the arcade's pixels a tick. */
  pixelsPerTick(name, ticks = 8) {
    const before = this.see(name).x;
    return Math.round((Math.abs(this.run(ticks).see(name).x - before) * 8 * 1e6) / ticks) / 1e6;
  }

  /** The tiles that an actor is on over the coming ticks, as "column,row". */
  trail(name, ticks) {
    const tiles = [tileOf(this.see(name)).join()];
    for (let left = ticks; left > 0; left--) {
      const tile = tileOf(this.run(1).see(name)).join();
      if (tile !== tiles.at(-1)) tiles.push(tile);
    }
    return tiles;
  }
}

/** A game at the end of its first "Ready!". */
export const playing = (choices) => new Table(choices).until('playing');
