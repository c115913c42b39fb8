import { el } from '../dom.ts';
import { heading, item, items, type Menu } from '../menus.ts';
import { complain } from '../notices.ts';
import type { Session } from '../session.ts';
import { openScreen } from './later.ts';

export const pauseScreen = (session: Session): Menu => ({
  kind: 'pause',
  label: 'Paused',
  content: [
    heading('Paused'),
    el(
      'p',
      { className: 'hint' },
      `Level ${session.client.snapshot.level} · Score ${session.client.snapshot.score}`,
    ),
    items(
      item('Resume', () => session.resume()),
      item('Restart', () => session.restart()),
      item('Settings', () => openScreen(session, 'settingsScreen').catch(complain)),
      item('Help', () => openScreen(session, 'helpScreen').catch(complain)),
      item('Quit', () => session.giveUp(), session.isTryOut ? 'Back to the editor' : undefined),
    ),
  ],
});
