import * as v from 'valibot';
import type { Collection, Store } from '../store.ts';

/** The player's saved mazes: each one's text, by its name. All of them were playable when saved. */
export const mazeLibrary = (store: Store): Collection<string> => store.collection('mazes', 1, v.string());
