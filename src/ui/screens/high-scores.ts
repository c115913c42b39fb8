import { RULE_SET_NAMES, RULE_SETS, type RuleSetName } from '../../sim/rule-sets.ts';
import { GENERATED } from '../../sim/setup.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { type Builder, heading } from '../menus.ts';
import { type Score, Scores } from '../scores.ts';
import { choice, footer, hint } from './fields.ts';
import { EVERY_LEVEL, mazeOf } from './maze-choices.ts';

const COLUMNS = ['Place', 'Name', 'Score', 'Level', 'Date'];
const RULES = RULE_SET_NAMES.map((name): [RuleSetName, string] => [name, RULE_SETS[name].label]);

function rowOf({ name, score, level, time }: Score, index: number): HTMLElement {
  const cells = [index + 1, name, score, level, new Date(time).toLocaleDateString()];
  return el('tr', {}, ...cells.map((cell) => el('td', {}, String(cell))));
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
    const rows = scores.in({ rules, maze }).map(([, score], index) => rowOf(score, index));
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
        rows.length > 0
          ? el('table', { tabIndex: 0 }, header, ...rows)
          : el('p', {}, 'No scores here yet. The top place is yours for the taking.'),
        hint('Games that were tuned, slowed, rewound or played by a bot are not ranked.'),
        footer(menus),
      ],
    };
  };
}
