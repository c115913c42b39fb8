import { RULE_SETS } from '../../sim/rule-sets.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { lettering } from '../lettering.ts';
import { heading, item, items, type Menu } from '../menus.ts';
import { announce } from '../notices.ts';
import { rotate } from '../seats.ts';
import { NAME_LENGTH } from '../settings.ts';

function nameField({ settings, records }: Cabinet, place: number): HTMLElement {
  const input = el('input', {
    className: 'text-field',
    value: settings.value.name,
    maxLength: NAME_LENGTH,
    spellcheck: false,
    onfocus: () => input.select(),
    oninput: () => {
      settings.change({ name: input.value.trim() || 'Player' });
      records.finish(settings.value.name);
    },
  });
  const praise = place === 1 ? 'A new high score!' : `Number ${place} in the high scores.`;
  return el(
    'label',
    { className: 'stack' },
    el('span', { className: 'hint' }, `${praise} Your name:`),
    input,
  );
}

/** `place` is the game's place in the high scores, or 0. */
export function endScreen(cabinet: Cabinet, place: number): Menu {
  const { snapshot, board, setup } = cabinet.client;
  const { wonMessage, lostMessage, ghostCount, boards } = board.rules;
  const result = snapshot.phase === 'won' ? wonMessage : lostMessage;
  const swap = (): void => cabinet.restart(rotate(cabinet.seats, ghostCount ?? 0));
  announce(`${result}. Score ${snapshot.score}.`);
  return {
    kind: `end ${snapshot.phase}`,
    label: result,
    content: [
      heading(result),
      el(
        'div',
        { className: 'stack score' },
        el('span', { className: 'caption' }, boards === 1 ? 'Score' : `Level ${snapshot.level} · Score`),
        lettering(String(snapshot.score)),
      ),
      place > 0 && nameField(cabinet, place),
      items(
        item(snapshot.watching ? 'Watch Again' : 'Play Again', () => cabinet.restart()),
        setup && RULE_SETS[setup.rules].seats && item('Rotate Seats', swap, 'A rematch, one seat further on'),
        item('Quit', () => cabinet.giveUp(), cabinet.isTryOut ? 'Back to the editor' : undefined),
      ),
    ],
  };
}
