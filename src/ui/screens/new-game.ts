import type { Maze } from '../../maze/maze.ts';
import { summaryOf } from '../../maze/summary.ts';
import { writeMaze } from '../../maze/write.ts';
import { drawFlatMaze } from '../../render/flat-maze.ts';
import { hasRoomFor } from '../../sim/fit-maze.ts';
import { gameFor, isGenerated } from '../../sim/prepare.ts';
import { RULE_SET_NAMES, RULE_SETS, type RuleSetName } from '../../sim/rule-sets.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { openEditor } from '../editor-door.ts';
import { pickFile } from '../files.ts';
import { type IconName, icon } from '../icons.ts';
import { lettering } from '../lettering.ts';
import { type Builder, heading } from '../menus.ts';
import { complain } from '../notices.ts';
import { button, footer, hint, section, stepper, toggle } from './fields.ts';
import { lobbyScreen } from './lobby.ts';
import { keyOf, type MazeChoice, mazeChoices, mazeOf } from './maze-choices.ts';
import './new-game.css';

const PREVIEW_PIXELS = 400;
const EMBLEMS: Record<RuleSetName, IconName> = {
  arcade: 'pacman',
  proto: 'maze',
  powerups: 'shield',
  versus: 'ghost',
};

type Change = (changes: Partial<Setup>) => void;

/** The screen opens as it was left. */
let lastChosen: Setup | null = null;

function ruleCards(setup: Setup, change: Change, takeFocus: boolean): HTMLElement {
  const keepsMaze = keyOf(setup.maze) !== RULE_SETS[setup.rules].maze;
  const cards = RULE_SET_NAMES.map((rules) => {
    const { label, blurb, maze } = RULE_SETS[rules];
    const chosen = rules === setup.rules;
    return el(
      'button',
      {
        className: `card ${rules}`,
        'aria-pressed': String(chosen),
        ...(chosen && takeFocus && { 'data-first': '' }),
        onclick: () => chosen || change({ rules, maze: keepsMaze ? setup.maze : { name: maze } }),
      },
      el('span', { className: 'name' }, icon(EMBLEMS[rules]), lettering(label)),
      hint(blurb),
    );
  });
  return el('div', { className: 'cards', role: 'group', 'aria-label': 'Rules' }, ...cards);
}

function extraSwitches(setup: Setup, drawn: Maze, change: Change): HTMLElement[] {
  const { extras } = RULE_SETS[setup.rules];
  if (extras.length === 0) return [];
  const possible = extras.filter((extra) => hasRoomFor(extra, drawn)).map(({ key }) => key);
  const switches = extras.map(({ key, label }) => {
    const others = setup.extras.filter((each) => each !== key);
    const set = (on: boolean): void => change({ extras: on ? [...others, key] : others });
    return toggle(
      label,
      setup.extras.includes(key),
      set,
      possible.includes(key) ? undefined : 'No room in this maze',
    );
  });
  const all = possible.every((key) => setup.extras.includes(key));
  return [
    el('h3', { className: 'caption' }, 'Extras'),
    ...switches,
    toggle('All extras', all, (on) => change({ extras: on ? extras.map(({ key }) => key) : [] })),
  ];
}

/** A library's maze can have been saved before it was playable. */
function study(setup: Setup): { drawn: Maze; played: Maze } | { problem: string } {
  try {
    return { drawn: mazeOf(setup.maze, setup.seed), played: gameFor(setup).mazeFor(setup.level) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** `opened` is a maze that has just come from a file or a link. */
export function newGameScreen(cabinet: Cabinet, opened?: Maze): Builder {
  const { menus, address } = cabinet.page;
  const { settings } = cabinet;
  const choices = mazeChoices(cabinet.store);
  let setup: Setup = { ...(lastChosen ?? address.setup), seed: address.nextSeed(), tuning: {} };
  if (opened) setup.maze = { text: writeMaze(opened) };
  if (!choices.some(([choice]) => keyOf(choice) === keyOf(setup.maze))) {
    choices.push([setup.maze, `Opened: ${mazeOf(setup.maze, setup.seed).name || 'a maze'}`]);
  }

  function preview(): void {
    lastChosen = setup;
    // A maze that cannot be played says so on the screen.
    if (!cabinet.inGame) cabinet.showOff(setup, setup.seed).catch(() => {});
  }
  function change(changes: Partial<Setup>): void {
    setup = { ...setup, ...changes };
    preview();
    menus.refresh();
  }
  function start(): void {
    if (RULE_SETS[setup.rules].seats) menus.open(lobbyScreen(cabinet, setup));
    else cabinet.play(setup).catch(complain);
  }
  if (opened || lastChosen) preview();

  return () => {
    const mazes = study(setup);
    const { label, seats } = RULE_SETS[setup.rules];
    const canvas = el('canvas', {
      width: PREVIEW_PIXELS,
      height: PREVIEW_PIXELS,
      role: 'img',
      'aria-label': 'The maze',
    });
    if ('played' in mazes) drawFlatMaze(canvas, mazes.played);
    const chosen = choices.find(([choice]) => keyOf(choice) === keyOf(setup.maze))?.[0] as MazeChoice;
    const edit = (): unknown =>
      openEditor(cabinet, 'drawn' in mazes ? writeMaze(mazes.drawn) : keyOf(chosen)).catch(complain);
    const go = button(seats ? 'Choose seats' : `Start ${label}`, start);
    go.disabled = 'problem' in mazes;
    go.toggleAttribute('data-first', opened !== undefined);
    return {
      kind: 'new-game',
      label: 'New Game',
      content: [
        heading('New Game'),
        ruleCards(setup, change, !opened),
        el(
          'div',
          { className: 'maze-choice' },
          canvas,
          section(
            'Maze',
            stepper('Maze', choices, chosen, (maze) => change({ maze })),
            hint('problem' in mazes ? mazes.problem : describe(mazes.played, isGenerated(setup))),
            el(
              'div',
              { className: 'row' },
              button('Open a file', () => pickFile((file) => cabinet.openFile(file)), 'small'),
              button('Edit', edit, 'small'),
            ),
          ),
        ),
        el(
          'div',
          { className: 'switches' },
          ...('drawn' in mazes ? extraSwitches(setup, mazes.drawn, change) : []),
          toggle('Buffered steering', settings.value.buffered, (buffered) => settings.change({ buffered })),
        ),
        footer(menus, go),
      ],
    };
  };
}

function describe(maze: Maze, firstOfMany: boolean): string {
  const { width, height, dots, energizers } = summaryOf(maze).counts;
  return `${firstOfMany ? 'The first is ' : ''}${width} × ${height} · dots: ${dots} · energizers: ${energizers}`;
}
