import type { Move } from '../replay/moves.ts';
import { openingOf } from '../replay/recording.ts';
import type { Setup } from '../sim/setup.ts';
import type { JournalEntry } from './journal.ts';
import type { News } from './messages.ts';
import type { Session } from './session.ts';
import { thoughtsOf } from './thoughts.ts';

/** Remembers what the page has been told of one session, and tells it only the rest. */
export class Reporter {
  readonly #session: Session;
  readonly #setup: Setup | null;
  readonly #told = new Map<string, unknown>();
  readonly #moves: Move[] = [];

  constructor(session: Session, setup: Setup | null) {
    this.#setup = setup;
    this.#session = session;
  }

  news(withThoughts: boolean): News {
    const { present, events, timeline } = this.#session;
    const { maze, rules, tuning } = present;
    const news: News = {};
    if (this.#isNew('maze', maze)) news.board = { maze, rules };
    if (this.#isNew('tuning', tuning)) news.tuning = tuning;
    if (this.#isNew('marks', timeline.marks)) news.marks = timeline.marks;
    if (events.length > 0) news.events = events.splice(0);
    if (withThoughts) news.thoughts = thoughtsOf(present, timeline);
    const entry = this.#journalEntry();
    if (entry) news.journal = entry;
    return news;
  }

  #journalEntry(): JournalEntry | null {
    const { timeline, pilot } = this.#session;
    const told = this.#moves;
    let kept = told.length;
    while (kept > 0 && told[kept - 1] !== timeline.moves[kept - 1]) kept--;
    const added = timeline.moves.slice(kept);
    const newMaze = this.#isNew('mazes', timeline.mazes.size);
    const start = newMaze ? { opening: openingOf(timeline), setup: this.#setup } : undefined;
    if (!this.#isNew('pilot', pilot) && !start && added.length === 0 && kept === told.length) return null;
    told.length = kept;
    for (const move of added) told.push(move);
    return { start, kept, added, pilot };
  }

  #isNew(topic: string, value: unknown): boolean {
    const isNew = this.#told.get(topic) !== value;
    this.#told.set(topic, value);
    return isNew;
  }
}
