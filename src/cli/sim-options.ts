import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BOT_NAMES, type BotName } from '../bots/names.ts';
import { DEFAULT_MAX_TICKS } from '../bots/play.ts';
import { BUILT_IN_MAZES } from '../maze/built-in.ts';
import { RULE_SET_NAMES } from '../sim/rule-sets.ts';
import { defaultSetup, GENERATED, MAX_LEVEL, MAX_SEED, parseExtras, type Setup } from '../sim/setup.ts';
import type { Tuning } from '../sim/tunables.ts';
import { parseTunable } from '../sim/tuning.ts';
import { oneOf, wholeNumber } from '../sim/typed.ts';
import { readMazeFile } from './maze-file.ts';

const MAX_GAMES = 1_000_000;
const MAX_TICKS = 1_000_000_000;

export interface SimOptions {
  setup: Setup;
  bot: BotName | null;
  games: number;
  maxTicks: number;
  record?: string;
  json: boolean;
  trace: boolean;
}

function mazeChoice(given: string): Setup['maze'] {
  const names = [...Object.keys(BUILT_IN_MAZES), GENERATED];
  if (names.includes(given.toLowerCase())) return { name: given.toLowerCase() };
  if (existsSync(given)) return { text: readMazeFile(given).text };
  throw new Error(`There is no file or maze called "${given}". The mazes are ${names.join(', ')}.`);
}

function parseAssignment(assignment: string): Partial<Tuning> {
  const [key, ...value] = assignment.split('=');
  if (value.length === 0)
    throw new Error(`--set takes KEY=VALUE, as in blinky.speed=1.2, not "${assignment}".`);
  return parseTunable(key.trim(), value.join('='));
}

export function parseSimOptions(args: string[]): SimOptions {
  const { values } = parseArgs({
    args,
    options: {
      rules: { type: 'string', default: 'arcade' },
      extras: { type: 'string', default: '' },
      maze: { type: 'string' },
      seed: { type: 'string', default: '1' },
      level: { type: 'string', default: '1' },
      bot: { type: 'string', default: 'casual' },
      set: { type: 'string', multiple: true, default: [] },
      games: { type: 'string', default: '1' },
      levels: { type: 'string' },
      'max-ticks': { type: 'string', default: String(DEFAULT_MAX_TICKS) },
      record: { type: 'string' },
      json: { type: 'boolean', default: false },
      trace: { type: 'boolean', default: false },
    },
  });
  const { record, json, trace } = values;
  const rules = oneOf('--rules', values.rules, RULE_SET_NAMES);
  const bot = oneOf('--bot', values.bot, ['none', ...BOT_NAMES]);
  const games = wholeNumber('--games', values.games, 1, MAX_GAMES);
  if (record !== undefined && games > 1) throw new Error('--record holds one game, so leave out --games.');
  const setup: Setup = {
    ...defaultSetup(rules),
    extras: parseExtras(rules, values.extras),
    seed: wholeNumber('--seed', values.seed, 0, MAX_SEED),
    level: wholeNumber('--level', values.level, 1, MAX_LEVEL),
    tuning: Object.assign({}, ...values.set.map(parseAssignment)),
  };
  if (values.maze !== undefined) setup.maze = mazeChoice(values.maze);
  if (values.levels !== undefined) setup.boards = wholeNumber('--levels', values.levels, 1, MAX_LEVEL);
  const maxTicks = wholeNumber('--max-ticks', values['max-ticks'], 0, MAX_TICKS);
  return { setup, bot: bot === 'none' ? null : bot, games, maxTicks, record, json, trace };
}
