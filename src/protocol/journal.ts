import type { BotName } from '../bots/names.ts';
import type { Move } from '../replay/moves.ts';
import type { Opening, Recording } from '../replay/recording.ts';
import type { Setup } from '../sim/setup.ts';
import type { Tuning } from '../sim/tunables.ts';
import type { Snapshot } from './messages.ts';

/** What has changed in the worker's log since its last entry. */
export interface JournalEntry {
  start?: { opening: Opening; setup: Setup | null };
  /** How many of the earlier moves still stand. */
  kept: number;
  added: Move[];
  pilot: BotName | null;
}

export const SUSPENDED_VERSION = 1;

/** All that it takes to go on with a game. */
export interface Suspended {
  version: typeof SUSPENDED_VERSION;
  game: Recording;
  /** null for an opened replay. */
  setup: Setup | null;
  tick: number;
  tuning: Partial<Tuning>;
  pilot: BotName | null;
  watching: boolean;
  ranked: boolean;
}

/** The page's copy of the log. It outlives a crashed worker, and can be saved as the page closes. */
export class Journal {
  pilot: BotName | null = null;
  start: JournalEntry['start'];
  readonly #moves: Move[] = [];

  note({ start, kept, added, pilot }: JournalEntry): void {
    this.start = start ?? this.start;
    this.#moves.length = kept;
    for (const move of added) this.#moves.push(move);
    this.pilot = pilot;
  }

  suspend({ tick, lastTick, watching, ranked }: Snapshot, tuning: Tuning): Suspended {
    if (!this.start) throw new Error('There is no game to save.');
    const { opening, setup } = this.start;
    const game = { ...opening, moves: this.#moves, ticks: lastTick };
    return { version: SUSPENDED_VERSION, game, setup, tick, tuning, pilot: this.pilot, watching, ranked };
  }
}
