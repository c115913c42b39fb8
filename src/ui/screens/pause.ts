import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { heading, item, items, type Menu } from '../menus.ts';
import { complain } from '../notices.ts';
import { openScreen } from './later.ts';

export const pauseScreen = (cabinet: Cabinet): Menu => ({
  kind: 'pause',
  label: 'Paused',
  content: [
    heading('Paused'),
    el(
      'p',
      { className: 'hint' },
      `Level ${cabinet.client.snapshot.level} · Score ${cabinet.client.snapshot.score}`,
    ),
    items(
      item('Resume', () => cabinet.resume()),
      item('Restart', () => cabinet.restart()),
      item('Settings', () => openScreen(cabinet, 'settingsScreen').catch(complain)),
      item('Help', () => openScreen(cabinet, 'helpScreen').catch(complain)),
      item('Quit', () => cabinet.giveUp(), cabinet.isTryOut ? 'Back to the editor' : undefined),
    ),
  ],
});
