import { expose } from 'comlink';
import type { BotName } from '../src/bots/names.ts';
import { playTrial, type Trial } from '../src/bots/trials.ts';
import { gamesFor } from '../src/sim/prepare.ts';
import type { Setup } from '../src/sim/setup.ts';

/** Plays each seed under each setup. It never waits for the page, which may be busy drawing. */
function playSeeds(setups: Setup[], bot: BotName, seeds: number[], onSeed: () => void): Trial[][] {
  const games = setups.map(gamesFor);
  return seeds.map((seed) => {
    const trials = games.map((gameWith) => playTrial(gameWith(seed), bot));
    onSeed();
    return trials;
  });
}

export type PlaySeeds = typeof playSeeds;
expose(playSeeds);
