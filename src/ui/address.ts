import { BOT_NAMES, type BotName } from '../bots/names.ts';
import { RULE_SET_NAMES } from '../sim/rule-sets.ts';
import { defaultSetup, MAX_LEVEL, MAX_SEED, parseExtras, type Setup } from '../sim/setup.ts';
import { parseTunable } from '../sim/tuning.ts';
import { oneOf, wholeNumber } from '../sim/typed.ts';
import { CAMERAS, type Preferences, QUALITIES } from './settings.ts';

const RENDERERS = ['auto', 'webgpu', 'webgl'] as const;

/** What the page's address asks for. */
export interface Address {
  play: boolean;
  panel: boolean;
  /** Its maze's name is checked when the game starts, and its seed is `nextSeed`'s to give. */
  setup: Setup;
  nextSeed(): number;
  pilot: BotName | null;
  renderer: (typeof RENDERERS)[number];
  preferences: Partial<Preferences>;
}

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const addressProblem = (error: unknown): string =>
  `In the address: ${(error as Error).message} The default is used.`;

/** Each bad value is reported to `complain`, and left at its default. */
export function readAddress(search: string, complain: (text: string) => void): Address {
  const params = new URLSearchParams(search);
  function read<T>(key: string, parse: (given: string) => T): T | undefined {
    const given = params.get(key);
    try {
      return given === null ? undefined : parse(given.trim());
    } catch (error) {
      complain(addressProblem(error));
      return undefined;
    }
  }
  const choice = <T extends string>(key: string, choices: readonly T[]): T | undefined =>
    read(key, (given) => oneOf(key, given, choices));
  const number = (key: string, least: number, most: number): number | undefined =>
    read(key, (given) => wholeNumber(key, given, least, most));

  const setup = defaultSetup(choice('rules', RULE_SET_NAMES) ?? 'arcade');
  setup.maze = read('maze', (name) => ({ name: name.toLowerCase() })) ?? setup.maze;
  setup.level = number('level', 1, MAX_LEVEL) ?? setup.level;
  setup.extras = read('extras', (list) => parseExtras(setup.rules, list)) ?? setup.extras;
  // Other sites add keys of their own to links, so only those shaped like a tunable's are checked.
  for (const key of new Set(params.keys())) {
    if (key !== 'speed' && !key.includes('.')) continue;
    const change = read(key, (given) => parseTunable(key === 'speed' ? 'game.speed' : key, given));
    Object.assign(setup.tuning, change);
  }

  const seed = number('seed', 0, MAX_SEED);
  const bot = choice('bot', ['none', ...BOT_NAMES] as const);
  const camera = choice('camera', CAMERAS);
  const quality = choice('quality', QUALITIES);
  return {
    play: params.has('play'),
    panel: params.has('panel'),
    setup,
    nextSeed: () => seed ?? randomSeed(),
    pilot: bot && bot !== 'none' ? bot : null,
    renderer: choice('renderer', RENDERERS) ?? 'auto',
    preferences: { ...(camera && { camera }), ...(quality && { quality }) },
  };
}
