import * as v from 'valibot';
import type { Collection, Store } from '../store.ts';

const MOST_KEPT = 12;

const Entry = v.object({ text: v.string(), isEdited: v.boolean(), savedMs: v.number() });
type Entry = v.InferOutput<typeof Entry>;

/** The latest drawings, playable or not. Neither another tab nor a fresh start writes over someone's work. */
export class RecentDrawings {
  readonly #entries: Collection<Entry>;
  readonly #tab: Collection<string>;
  #mine: [id: string, entry: Entry] | undefined;

  /** `tabStore` lasts as long as the tab, and remembers which drawing is this tab's. */
  constructor(store: Store, tabStore: Store) {
    this.#entries = store.collection('drawings', 1, Entry);
    this.#tab = tabStore.collection('tabs', 1, v.string());
    const entries = this.#newestFirst();
    this.#mine = entries.find(([id]) => id === this.#tab.get('drawing')) ?? entries[0];
    if (this.#mine) this.#tab.set('drawing', this.#mine[0]);
  }

  /** What this tab was drawing, or in a new tab the newest drawing. */
  get current(): string | undefined {
    return this.#mine?.[1].text;
  }

  get others(): string[] {
    const worked = this.#newestFirst().filter(([, { isEdited, text }]) => isEdited && text !== this.current);
    return [...new Set(worked.map(([, { text }]) => text))];
  }

  keep(text: string, isStart: boolean): void {
    const id = this.#idFor(isStart);
    this.#mine = [id, { text, isEdited: !isStart, savedMs: Date.now() }];
    this.#entries.set(...this.#mine);
    this.#tab.set('drawing', id);
  }

  #idFor(isStart: boolean): string {
    if (this.#mine) {
      const [id, { text, isEdited }] = this.#mine;
      const isStillMine = this.#entries.get(id)?.text === text;
      if (isStillMine && !(isStart && isEdited)) return id;
    }
    for (const [id] of this.#newestFirst().slice(MOST_KEPT - 1)) this.#entries.remove(id);
    return Math.random().toString(36).slice(2);
  }

  #newestFirst(): [string, Entry][] {
    return this.#entries.entries().sort(([, a], [, b]) => b.savedMs - a.savedMs);
  }
}
