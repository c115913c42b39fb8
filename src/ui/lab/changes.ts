import type { GameClient } from '../../protocol/client.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import { TUNABLES, type Tunable } from '../../sim/tunables.ts';
import { el, fill } from '../dom.ts';
import { resetButton } from './controls.ts';
import { followGame } from './follow.ts';
import { helped } from './help.ts';
import { changesOnScreen } from './preset.ts';
import { ghostIcon } from './widgets.ts';
import { capitalised, wordFor } from './wording.ts';

function changeLine(client: GameClient, tunable: Tunable): HTMLElement {
  const { key, help } = tunable;
  const ghost = GHOST_NAMES.find((name) => key.startsWith(`${name}.`));
  const label = ghost ? `${capitalised(ghost)}’s ${tunable.label.toLowerCase()}` : tunable.label;
  return helped(
    `${help} Default: ${wordFor(tunable, client.board.rules.tuning[key])}.`,
    el(
      'li',
      {},
      el('span', {}, ghost && ghostIcon(ghost), label),
      el('strong', {}, wordFor(tunable, client.tuning[key])),
      resetButton(client, tunable, label),
    ),
  );
}

/** Everything that differs from the defaults in one list, or `otherwise` while nothing does. */
export function changeList(client: GameClient, otherwise: string): HTMLElement {
  const element = el('div', { className: 'changes' });
  followGame(client, () => {
    const changes = changesOnScreen(client);
    const lines = TUNABLES.filter(({ key }) => key in changes).map((each) => changeLine(client, each));
    fill(element, lines.length > 0 ? el('ul', {}, ...lines) : el('p', { className: 'hint' }, otherwise));
  });
  return element;
}
