import { proxy, wrap } from 'comlink';
import type { PlaySeeds } from '../../workers/trials.ts';
import type { BotName } from '../bots/names.ts';
import type { Trial } from '../bots/trials.ts';
import type { Setup } from '../sim/setup.ts';

const MOST_WORKERS = 8;
/** One for the page and one for the live game. */
const CORES_KEPT = 2;

export interface TrialPlan {
  setups: Setup[];
  bot: BotName;
  seeds: number[];
}

/** Plays a plan in workers of its own, and gives each setup's trials in the order of the seeds. */
export async function runTrials(
  { setups, bot, seeds }: TrialPlan,
  onProgress: (seedsPlayed: number) => void,
  signal: AbortSignal,
): Promise<Trial[][]> {
  const count = Math.max(1, Math.min(navigator.hardwareConcurrency - CORES_KEPT, MOST_WORKERS));
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('../../workers/trials.ts', import.meta.url), { type: 'module' }),
  );
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    for (const worker of workers) {
      worker.onerror = () =>
        reject(new Error('The trials did not start. Check your connection, then reload.'));
    }
  });
  let played = 0;
  const onSeed = (): void => onProgress(++played);
  onProgress(played);
  const shares = workers.map((worker, index) => {
    const [from, to] = [index, index + 1].map((edge) => Math.floor((edge * seeds.length) / count));
    return wrap<PlaySeeds>(worker)(setups, bot, seeds.slice(from, to), proxy(onSeed));
  });
  try {
    const bySeed = (await Promise.race([Promise.all(shares), stopped])).flat();
    return setups.map((_, index) => bySeed.map((trials) => trials[index]));
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
