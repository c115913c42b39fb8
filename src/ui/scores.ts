import * as v from 'valibot';
import type { Setup } from '../sim/setup.ts';
import type { Collection, Store } from './store.ts';

export const TABLE_LENGTH = 10;

const Score = v.object({
  rules: v.string(),
  /** A built-in maze's name, or a hash of the text of any other. */
  maze: v.string(),
  mazeName: v.string(),
  name: v.string(),
  score: v.number(),
  level: v.number(),
  time: v.number(),
});
export type Score = v.InferOutput<typeof Score>;
export type Table = Pick<Score, 'rules' | 'maze'>;

function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `#${(hash >>> 0).toString(36)}`;
}

export const tableOf = ({ rules, maze }: Setup): Table => ({
  rules,
  maze: 'name' in maze ? maze.name : hashOf(maze.text),
});

/** The ten best games of each rule set on each maze, each under its game's id. */
export class Scores {
  readonly #saved: Collection<Score>;

  constructor(store: Store) {
    this.#saved = store.collection('scores', 1, Score);
  }

  /** Best first, and the earlier of two that tie. */
  all(): [id: string, score: Score][] {
    return this.#saved.entries().sort(([, a], [, b]) => b.score - a.score || a.time - b.time);
  }

  in({ rules, maze }: Table): [id: string, score: Score][] {
    return this.all().filter(([, score]) => score.rules === rules && score.maze === maze);
  }

  /** Returns its place in the table, from 1, or 0 if it is not good enough to have one. */
  record(id: string, score: Score): number {
    if (score.score > 0) this.#saved.set(id, score);
    const ids = this.in(score).map(([each]) => each);
    for (const beaten of ids.splice(TABLE_LENGTH)) this.#saved.remove(beaten);
    return ids.indexOf(id) + 1;
  }
}
