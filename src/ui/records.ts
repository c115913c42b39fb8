import type { GameClient } from '../protocol/client.ts';
import { RULE_SETS } from '../sim/rule-sets.ts';
import { randomSeed } from './address.ts';
import { Scores, tableOf } from './scores.ts';
import { type Seats, takenSeats } from './seats.ts';
import type { Store } from './store.ts';
import { Unfinished } from './unfinished.ts';

/** What is written down about the game in play: enough to continue it, and in the end its score. */
export class Records {
  /** The high score that the game set out to beat. */
  best = 0;
  readonly #client: GameClient;
  readonly #scores: Scores;
  readonly #unfinished: Unfinished;
  /** Null while what plays is not the player's own game. */
  #id: string | null = null;

  constructor(client: GameClient, store: Store) {
    this.#client = client;
    this.#scores = new Scores(store);
    this.#unfinished = new Unfinished(store);
  }

  get ranked(): boolean {
    return this.#id !== null && this.#client.snapshot.ranked;
  }

  open(): void {
    const { setup } = this.#client;
    this.#id = `${Date.now()}-${randomSeed()}`;
    this.best = (setup && this.#scores.in(tableOf(setup))[0]?.[1].score) ?? 0;
    this.#unfinished.prune();
  }

  /** A continued game gets a new id, because another tab may still be playing it under the old one. */
  takeUp(oldId: string, seats: Seats): void {
    this.#unfinished.drop(oldId);
    this.open();
    this.keep(seats);
  }

  close(): void {
    this.#id = null;
    this.best = 0;
  }

  keep(seats: Seats): void {
    const { setup, snapshot } = this.#client;
    if (!this.#id || !setup) return;
    this.#unfinished.keep(this.#id, {
      time: Date.now(),
      summary: `${RULE_SETS[setup.rules].label}, level ${snapshot.level}, ${snapshot.score} points`,
      seats: Object.fromEntries(takenSeats(seats).map((seat) => [seat, seats[seat]])),
      log: this.#client.suspended(),
    });
  }

  /** Returns the game's place in the high scores, or 0. Finishing it again only changes the name. */
  finish(name: string): number {
    const { setup, snapshot, board } = this.#client;
    if (!this.#id || !setup) return 0;
    this.#unfinished.drop(this.#id);
    if (!snapshot.ranked) return 0;
    const { score, level } = snapshot;
    const entry = { ...tableOf(setup), mazeName: board.maze.name, name, score, level, time: Date.now() };
    return this.#scores.record(this.#id, entry);
  }
}
