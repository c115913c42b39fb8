import type { BotName } from '../../bots/names.ts';
import { writeMaze } from '../../maze/write.ts';
import type { GameClient } from '../../protocol/client.ts';
import type { Board } from '../../protocol/messages.ts';
import type { TrialPlan } from '../../protocol/trials.ts';
import { RULE_SETS, type RuleSetName } from '../../sim/rule-sets.ts';
import type { Rules } from '../../sim/rules.ts';
import { defaultSetup, GENERATED, type Setup } from '../../sim/setup.ts';
import { changesOnScreen } from './preset.ts';

/** What the command calls a maze that has no name of its own. */
export const MAZE_FILE = 'maze.txt';
const FIRST_SEED = 1;

type OnScreen = Pick<GameClient, 'setup' | 'board' | 'tuning'> & { snapshot: { level: number } };

/** A replay holds its rules in full and no setup, so the choices behind them are worked out again. */
function setupBehind({ rules, maze }: Board): Setup {
  if (!Object.hasOwn(RULE_SETS, rules.name))
    throw new Error('This replay is of rules that Ghostlight lacks.');
  const name = rules.name as RuleSetName;
  const holds = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(rules[key as keyof Rules]) === JSON.stringify(value);
  const extras = RULE_SETS[name].extras.filter(({ changes }) => Object.entries(changes).every(holds));
  return { ...defaultSetup(name), extras: extras.map(({ key }) => key), maze: { text: writeMaze(maze) } };
}

/** The level on screen as a game of its own, with the computer in every ghost's seat. */
function levelOnScreen({ setup, board, snapshot }: OnScreen): Setup {
  const { rules, extras, maze, seed } = setup ?? setupBehind(board);
  const changing = 'name' in maze && maze.name === GENERATED;
  const { ghostCount } = board.rules;
  const seated = ghostCount !== RULE_SETS[rules].rules.ghostCount;
  return {
    rules,
    extras,
    maze: changing ? { text: writeMaze(board.maze) } : maze,
    seed,
    level: snapshot.level,
    tuning: seated ? { 'ghosts.count': String(ghostCount) as '1' } : {},
    steered: [],
  };
}

export function tunedLevel(client: OnScreen): Setup {
  const level = levelOnScreen(client);
  return { ...level, tuning: { ...level.tuning, ...changesOnScreen(client) } };
}

/** The tuning on screen and then, if they differ, the defaults. */
export function planTrials(client: OnScreen, bot: BotName, games: number): TrialPlan {
  const isTuned = Object.keys(changesOnScreen(client)).length > 0;
  const sides = isTuned ? [tunedLevel(client), levelOnScreen(client)] : [levelOnScreen(client)];
  return {
    setups: sides.map((setup) => ({ ...setup, boards: 1 })),
    bot,
    seeds: Array.from({ length: games }, (_, index) => FIRST_SEED + index),
  };
}

/** The command line that plays the same games as the plan's first setup. */
export function commandFor({ setups: [setup], bot, seeds }: TrialPlan): string {
  const { rules, extras, maze, level, tuning } = setup;
  const mazeName = 'name' in maze ? maze.name : MAZE_FILE;
  return [
    `ghostlight sim --games ${seeds.length} --levels 1 --seed ${seeds[0]} --bot ${bot} --rules ${rules}`,
    extras.length > 0 && `--extras ${extras.join(',')}`,
    mazeName !== RULE_SETS[rules].maze && `--maze ${mazeName}`,
    level > 1 && `--level ${level}`,
    ...Object.entries(tuning).map(([key, value]) => `--set ${key}=${value}`),
  ]
    .filter(Boolean)
    .join(' ');
}
