import type { Maze } from '../maze/maze.ts';
import { applyCommand, type Command } from '../sim/commands.ts';
import { type Emit, unheard } from '../sim/events.ts';
import { type Game, newGame } from '../sim/round.ts';
import { copyState, isOver, type State } from '../sim/state.ts';
import { tick } from '../sim/tick.ts';
import { seconds } from '../sim/units.ts';
import { actionOf, commandOf, type Move } from './moves.ts';

const KEYFRAME_TICKS = seconds(2);
/** Each keyframe copies the pellets, so a maze with more of them than this gets its keyframes further apart. */
const KEYFRAME_PELLET_BYTES = 1024;

export interface Mark {
  tick: number;
  kind: 'death' | 'energizer' | 'level';
}

const MARKED: Partial<Record<Parameters<Emit>[0], Mark['kind']>> = {
  caught: 'death',
  energizer: 'energizer',
  power: 'energizer',
  cleared: 'level',
};

/** A game with its whole past. The state at a tick includes the moves that are stamped with that tick. */
export class Timeline {
  state: State;
  lastTick = 0;
  /** Replaced, never changed, so that a new array means news. */
  marks: readonly Mark[] = [];
  /** Each maze that has been played, by level. */
  readonly mazes = new Map<number, Maze>();
  readonly game: Game;
  readonly moves: Move[];
  #movesMade = 0;
  readonly #keyframes: { state: State; movesMade: number }[] = [];
  readonly #keyframeTicks: number;
  #emit = unheard;

  /** `moves` are followed as their ticks come. */
  constructor(game: Game, moves: Move[] = [], emit = unheard) {
    this.game = game;
    this.moves = moves;
    const mazeFor = (level: number): Maze => {
      this.mazes.set(level, game.mazeFor(level));
      return game.mazeFor(level);
    };
    this.state = newGame({ ...game, mazeFor }, emit);
    this.#keyframeTicks = KEYFRAME_TICKS * Math.ceil(this.state.pellets.length / KEYFRAME_PELLET_BYTES);
    this.#arrive(emit);
  }

  get rewound(): boolean {
    return this.state.tick < this.lastTick;
  }

  /** One tick on: through the recorded past, or else into the unknown. */
  advance(emit = unheard): void {
    if (isOver(this.state)) return;
    this.#emit = emit;
    tick(this.state, this.#markAndEmit);
    this.#arrive(emit);
  }

  runTo(goal: number): this {
    while (this.state.tick < goal && !isOver(this.state)) this.advance();
    return this;
  }

  /** Gives a command now, which forgets whatever had happened later. */
  command(command: Command, emit = unheard): void {
    this.branch();
    this.#movesMade = this.moves.push([this.state.tick, actionOf(command)]);
    applyCommand(this.state, command, emit);
  }

  /** Makes the present the end of the game's history. */
  branch(): void {
    if (!this.rewound) return;
    this.lastTick = this.state.tick;
    this.moves.length = this.#movesMade;
    this.#keyframes.length = Math.floor(this.lastTick / this.#keyframeTicks) + 1;
    this.marks = this.marks.filter((mark) => mark.tick <= this.lastTick);
  }

  seek(toTick: number): void {
    const goal = Math.max(0, Math.min(Math.round(toTick), this.lastTick));
    const keyframe = this.#keyframes[Math.floor(goal / this.#keyframeTicks)];
    this.state = copyState(keyframe.state);
    this.#movesMade = keyframe.movesMade;
    this.#arrive(unheard);
    this.runTo(goal);
  }

  /** Plays the last two seconds or more again, on a copy. */
  retrace(): void {
    const { state, moves } = this;
    const keyframe = this.#keyframes[Math.max(0, Math.floor(state.tick / this.#keyframeTicks) - 1)];
    const past = copyState(keyframe.state);
    for (let made = keyframe.movesMade; past.tick < state.tick; tick(past)) {
      while (moves[made]?.[0] === past.tick) applyCommand(past, commandOf(moves[made++][1]));
    }
  }

  #arrive(emit: Emit): void {
    const { state, moves } = this;
    this.lastTick = Math.max(this.lastTick, state.tick);
    if (state.tick === this.#keyframes.length * this.#keyframeTicks) {
      this.#keyframes.push({ state: copyState(state), movesMade: this.#movesMade });
    }
    while (this.#movesMade < moves.length && moves[this.#movesMade][0] === state.tick) {
      applyCommand(state, commandOf(moves[this.#movesMade++][1]), emit);
    }
  }

  readonly #markAndEmit: Emit = (event, x, y, value) => {
    const kind = MARKED[event];
    const { tick } = this.state;
    if (kind && tick > this.lastTick) this.marks = [...this.marks, { tick, kind }];
    this.#emit(event, x, y, value);
  };
}
