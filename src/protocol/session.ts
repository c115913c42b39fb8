import { type Bot, makeBot } from '../bots/index.ts';
import type { BotName } from '../bots/names.ts';
import type { Timeline } from '../replay/timeline.ts';
import { applyCommand, type Command } from '../sim/commands.ts';
import type { Emit } from '../sim/events.ts';
import { observe } from '../sim/observe.ts';
import { copyState, isOver, NONE, type State } from '../sim/state.ts';
import type { Tuning } from '../sim/tunables.ts';
import { changesFrom, isFair } from '../sim/tuning.ts';
import { TICKS_PER_SECOND, TILE } from '../sim/units.ts';
import type { GameEvent, Snapshot } from './messages.ts';
import { ticksPerSnapshot } from './pace.ts';
import { timersOf } from './timers.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const COUNTDOWN_MS = 500;
const REWIND_SPEED = 3;

export type Control =
  'command' | 'tune' | 'setPilot' | 'takeOver' | 'pause' | 'resume' | 'rewind' | 'seek' | 'step';
export type Controls = Pick<Session, Control>;

/** One game as a person plays it: paused, rewound, tuned, watched or handed to a bot. It keeps no clock. */
export class Session {
  readonly timeline: Timeline;
  watching = false;
  ranked: boolean;
  cuts = 0;
  pilot: BotName | null = null;
  /** Those since the list was last emptied. */
  readonly events: GameEvent[] = [];
  #bot: Bot | null = null;
  #running: 'forwards' | 'backwards' | 'paused' = 'forwards';
  #countdown = 0;
  /** Tuning that waits for play to go on. It is why the dials stay where they were put through a rewind. */
  #dialled: Partial<Tuning> = {};

  constructor(timeline: Timeline) {
    this.timeline = timeline;
    const { rules, tuning, level } = timeline.game;
    this.ranked = level === 1 && isFair(changesFrom(rules.tuning, tuning));
    if (timeline.state.tick === 0)
      this.#emit('ready', timeline.state.pacman.x, timeline.state.pacman.y, level);
  }

  /** Plays a recorded game back from its start. */
  static watching(timeline: Timeline): Session {
    timeline.seek(0);
    return Object.assign(new Session(timeline), { watching: true, ranked: false });
  }

  /** The game as it would go on from here. */
  get present(): State {
    const { state } = this.timeline;
    const changes = this.#changes();
    if (!changes) return state;
    const preview = copyState(state);
    applyCommand(preview, { type: 'tune', changes });
    return preview;
  }

  /** How often `beat` is due, or null while nothing moves. */
  get beatMs(): number | null {
    if (this.#countdown > 0) return COUNTDOWN_MS;
    if (this.#running === 'backwards') return TICK_MS;
    if (this.#running === 'paused' || isOver(this.timeline.state)) return null;
    return (TICK_MS * ticksPerSnapshot(this.#speed)) / this.#speed;
  }

  beat(): void {
    if (this.#countdown > 0) this.#countdown--;
    else if (this.#running === 'backwards') this.#goTo(this.timeline.state.tick - REWIND_SPEED);
    else
      for (let left = ticksPerSnapshot(this.#speed); left > 0 && this.#running === 'forwards'; left--)
        this.#tick();
  }

  /** A press or a jump to a level. It takes over from a replay, and a press for Pac-Man from a bot. */
  command(command: Exclude<Command, { type: 'tune' }>): void {
    if (command.type === 'level') this.ranked = false;
    else if (this.#running !== 'forwards' || isOver(this.timeline.state)) return;
    else if (command.seat === 'pacman') this.setPilot(null);
    this.takeOver();
    this.timeline.command(command, this.#emit);
  }

  tune(changes: Partial<Tuning>): void {
    this.ranked &&= isFair(changesFrom(this.timeline.state.tuning, changes));
    if (this.watching && Object.keys(changes).some((key) => key !== 'game.speed')) this.watching = false;
    this.#dialled = { ...this.#dialled, ...changes };
    const live = this.#running === 'forwards' || !this.timeline.rewound;
    if (live && !this.watching) this.takeOver();
  }

  setPilot(pilot: BotName | null): void {
    this.pilot = pilot;
    this.#bot = pilot && makeBot(pilot, this.timeline.game.seed);
    if (!pilot) return;
    this.ranked = false;
    this.watching = false;
  }

  /** Plays on from here, and forgets what came later. */
  takeOver(): void {
    this.watching = false;
    this.timeline.branch();
    const changes = this.#changes();
    if (changes) this.timeline.command({ type: 'tune', changes });
    this.#dialled = {};
  }

  pause(): void {
    this.#running = 'paused';
    this.#countdown = 0;
  }

  resume(countdown: boolean): void {
    if (this.#running === 'forwards') return;
    this.#running = 'forwards';
    this.#countdown = countdown && !isOver(this.timeline.state) ? 3 : 0;
  }

  /** Letting go leaves the game paused. */
  rewind(held: boolean): void {
    if (held || this.#running === 'backwards') this.pause();
    if (held) this.#running = 'backwards';
  }

  seek(tick: number): void {
    this.pause();
    this.#goTo(tick);
    this.cuts++;
  }

  step(): void {
    this.pause();
    if (this.timeline.rewound && !this.#changes()) this.timeline.advance(this.#emit);
    else this.#tick();
  }

  snapshot(): Snapshot {
    const { present, watching, ranked } = this;
    return {
      ...observe(present),
      timers: timersOf(present),
      paused: this.#running !== 'forwards' || this.#countdown > 0,
      countdown: this.#countdown,
      speed: this.#speed,
      cut: this.cuts,
      lastTick: this.timeline.lastTick,
      watching,
      piloted: this.pilot !== null,
      ranked,
    };
  }

  get #speed(): number {
    return this.#dialled['game.speed'] ?? this.timeline.state.tuning['game.speed'];
  }

  #changes(): Partial<Tuning> | null {
    const changes = changesFrom(this.timeline.state.tuning, this.#dialled);
    return Object.keys(changes).length > 0 ? changes : null;
  }

  #tick(): void {
    const { timeline } = this;
    if (isOver(timeline.state)) return;
    if (!this.watching || !timeline.rewound) {
      this.takeOver();
      const dir = this.#bot?.(timeline.state) ?? NONE;
      if (dir !== NONE) timeline.command({ type: 'steer', seat: 'pacman', dir });
    }
    timeline.advance(this.#emit);
    if (this.watching && !timeline.rewound && !isOver(timeline.state)) this.pause();
  }

  #goTo(tick: number): void {
    const { tuning, phase, tick: from } = this.present;
    if (!this.watching) this.#dialled = tuning;
    this.timeline.seek(tick);
    if (this.timeline.state.tick !== from) this.ranked = false;
    if (this.timeline.state.phase !== phase) this.cuts++;
    // What the bot had in mind belongs to another time.
    this.setPilot(this.pilot);
  }

  readonly #emit: Emit = (kind, x, y, value) => {
    if (kind === 'ready') this.cuts++;
    this.events.push({ kind, x: x / TILE, y: y / TILE, value });
  };
}
