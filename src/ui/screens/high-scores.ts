import { RULE_SET_NAMES, RULE_SETS, type RuleSetName } from '../../sim/rule-sets.ts';
import { GENERATED } from '../../sim/setup.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { lettering } from '../lettering.ts';
import { type Builder, heading } from '../menus.ts';
import { type Score, Scores, TABLE_LENGTH } from '../scores.ts';
import { choice, footer, hint } from './fields.ts';
import { EVERY_LEVEL, mazeOf } from './maze-choices.ts';

const COLUMNS = ['Place', 'Name', 'Score', 'Level', 'Date'];
const RULES = RULE_SET_NAMES.map((name): [RuleSetName, string] => [name, RULE_SETS[name].label]);

function rowOf(entry: Score | undefined, index: number): HTMLElement {
  const cells = entry
    ? [entry.name, lettering(`${entry.score}`), `${entry.level}`, new Date(entry.time).toLocaleDateString()]
    : ['–', '–', '–', '–'];
  const row = [lettering(`${index + 1}`), ...cells].map((cell) => el('td', {}, cell));
  return el('tr', { className: entry ? '' : 'hint' }, ...row);
}

export function highScoresScreen({ page: { menus, store } }: Cabinet): Builder {
  const scores = new Scores(store);
  const [latest] = scores.all().sort(([, a], [, b]) => b.time - a.time);
  let rules = RULE_SET_NAMES.find((name) => name === latest?.[1].rules) ?? 'arcade';
  let maze = latest?.[1].maze ?? RULE_SETS[rules].maze;

  function show(nextRules: RuleSetName, nextMaze: string): void {
    [rules, maze] = [nextRules, nextMaze];
    menus.refresh();
  }

  return () => {
    const own = RULE_SETS[rules].maze;
    const mazes = new Map([[own, mazeOf({ name: own }, 0).name]]);
    for (const [, score] of scores.all()) {
      if (score.rules === rules)
        mazes.set(score.maze, score.maze === GENERATED ? EVERY_LEVEL : score.mazeName || 'Unnamed');
    }
    const table = scores.in({ rules, maze });
    const rows = Array.from({ length: TABLE_LENGTH }, (_, index) => rowOf(table.at(index)?.[1], index));
    const header = el('tr', {}, ...COLUMNS.map((text) => el('th', {}, text)));
    return {
      kind: 'high-scores',
      label: 'High Scores',
      content: [
        heading('High Scores'),
        el(
          'div',
          { className: 'section' },
          choice('Rules', RULES, rules, (next) => show(next, RULE_SETS[next].maze)),
          choice('Maze', [...mazes], maze, (next) => show(rules, next)),
        ),
        table.length > 0
          ? el('table', { tabIndex: 0 }, header, ...rows)
          : el('p', {}, 'No scores here yet. The top place is yours for the taking.'),
        hint('Games that were tuned, slowed, rewound or played by a bot are not ranked.'),
        footer(menus),
      ],
    };
  };
}
