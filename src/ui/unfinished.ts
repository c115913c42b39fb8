import * as v from 'valibot';
import { SEATS } from '../sim/names.ts';
import type { Collection, Store } from './store.ts';

const MOST_KEPT = 3;

const UnfinishedGame = v.object({
  time: v.number(),
  summary: v.string(),
  seats: v.record(v.picklist(SEATS), v.string()),
  log: v.string(),
});
export type UnfinishedGame = v.InferOutput<typeof UnfinishedGame>;

/** Games that were cut short, for Continue. Each has an id, so that two tabs keep one each. */
export class Unfinished {
  readonly #saved: Collection<UnfinishedGame>;

  constructor(store: Store) {
    this.#saved = store.collection('games', 1, UnfinishedGame);
  }

  newestFirst(): [id: string, game: UnfinishedGame][] {
    return this.#saved.entries().sort(([, a], [, b]) => b.time - a.time);
  }

  keep(id: string, game: UnfinishedGame): void {
    this.#saved.set(id, game);
  }

  drop(id: string): void {
    this.#saved.remove(id);
  }

  prune(): void {
    for (const [id] of this.newestFirst().slice(MOST_KEPT)) this.drop(id);
  }
}
