import type { BotName } from '../bots/names.ts';
import type { Dir } from '../maze/direction.ts';
import type { Mark } from '../replay/timeline.ts';
import type { Seat, Turn } from '../sim/names.ts';
import type { Setup } from '../sim/setup.ts';
import type { Tuning } from '../sim/tunables.ts';
import { Journal } from './journal.ts';
import { Line } from './line.ts';
import type { Board, GameEvent, News, Snapshot, Thought } from './messages.ts';
import type { Control, Controls } from './session.ts';
import { decodeSnapshot } from './snapshot.ts';
import { Tween } from './tween.ts';

interface Topics {
  board: Board;
  snapshot: Snapshot;
  event: GameEvent;
  tuning: Tuning;
  thoughts: Thought[];
  marks: readonly Mark[];
  notice: string;
}

/** The page's side of the game. Its fields hold the latest word from the worker, once a game has started. */
export class GameClient {
  board!: Board;
  snapshot!: Snapshot;
  tuning!: Tuning;
  marks: readonly Mark[] = [];
  snapshotBytes = 0;
  #line!: Line;
  #thoughtsShown = false;
  readonly #journal = new Journal();
  readonly #tween = new Tween();
  readonly #listeners: { [Topic in keyof Topics]?: Set<(value: Topics[Topic]) => void> } = {};

  /** null in an opened replay. */
  get setup(): Setup | null {
    return this.#journal.start?.setup ?? null;
  }

  get pilot(): BotName | null {
    return this.#journal.pilot;
  }

  async connect(): Promise<this> {
    this.#line = await Line.open(
      (buffer, news) => this.#hear(buffer, news),
      () => this.#recover().catch((error: Error) => this.#say('notice', error.message)),
    );
    return this;
  }

  /** Returns a function that stops listening. */
  on<Topic extends keyof Topics>(topic: Topic, listener: (value: Topics[Topic]) => void): () => void {
    const listeners: Set<typeof listener> = this.#listeners[topic] ?? new Set();
    Object.assign(this.#listeners, { [topic]: listeners.add(listener) });
    return () => listeners.delete(listener);
  }

  /** What to draw now. Without these calls the worker takes it that nobody is watching, and waits. */
  frame(nowMs: number): Snapshot {
    this.#line.heartbeat(nowMs);
    return this.#tween.frame(nowMs, this.board.maze);
  }

  readonly start = (setup: Setup, pilot: BotName | null): Promise<void> =>
    this.#line.ask((service) => service.start(setup, pilot));
  readonly openReplay = (text: string): Promise<void> =>
    this.#line.ask((service) => service.openReplay(text));
  readonly saveReplay = (): Promise<string> => this.#line.ask((service) => service.saveReplay());
  readonly continueFrom = (text: string): Promise<void> =>
    this.#line.ask((service) => service.continueFrom(text));
  /** The game so far, for `continueFrom`. It needs no word with the worker, so a closing page can call it. */
  readonly suspended = (): string => JSON.stringify(this.#journal.suspend(this.snapshot, this.tuning));

  readonly steer = (seat: Seat, dir: Dir): void => this.#control('command', { type: 'steer', seat, dir });
  readonly turn = (seat: Seat, turn: Turn): void => this.#control('command', { type: 'turn', seat, turn });
  readonly jumpToLevel = (level: number): void => this.#control('command', { type: 'level', level });
  readonly tune = (changes: Partial<Tuning>): void => this.#control('tune', changes);
  readonly setPilot = (pilot: BotName | null): void => this.#control('setPilot', pilot);
  readonly takeOver = (): void => this.#control('takeOver');
  readonly pause = (): void => this.#control('pause');
  readonly resume = (countdown = true): void => this.#control('resume', countdown);
  readonly rewind = (held: boolean): void => this.#control('rewind', held);
  readonly seek = (tick: number): void => this.#control('seek', tick);
  readonly step = (): void => this.#control('step');

  showThoughts(shown: boolean): void {
    this.#thoughtsShown = shown;
    this.#line.tell((service) => service.showThoughts(shown));
  }

  #control<Name extends Control>(name: Name, ...values: Parameters<Controls[Name]>): void {
    this.#line.tell((service) => service.control(name, values));
  }

  #hear(buffer: ArrayBuffer, { board, tuning, marks, events = [], thoughts, journal }: News): void {
    this.snapshot = decodeSnapshot(buffer);
    this.snapshotBytes = buffer.byteLength;
    this.board = board ?? this.board;
    this.tuning = tuning ?? this.tuning;
    this.marks = marks ?? this.marks;
    this.#tween.add(this.snapshot);
    if (journal) this.#journal.note(journal);

    if (board) this.#say('board', board);
    if (tuning) this.#say('tuning', tuning);
    if (marks) this.#say('marks', marks);
    this.#say('snapshot', this.snapshot);
    for (const event of events) this.#say('event', event);
    if (thoughts && this.#thoughtsShown) this.#say('thoughts', thoughts);
  }

  #say<Topic extends keyof Topics>(topic: Topic, value: Topics[Topic]): void {
    for (const listener of this.#listeners[topic] ?? []) listener(value);
  }

  async #recover(): Promise<void> {
    await this.connect();
    this.showThoughts(this.#thoughtsShown);
    if (!this.#journal.start) return;
    await this.continueFrom(this.suspended());
    this.#say('notice', 'The worker that runs the game crashed and was restarted. Nothing was lost.');
  }
}

/** Rejects with a message for the player if the worker does not load. */
export const connectGame = (): Promise<GameClient> => new GameClient().connect();
