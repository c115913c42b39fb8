import { el } from '../dom.ts';
import { openEditor } from '../editor-door.ts';
import { logo } from '../logo.ts';
import { item, items, type Menu } from '../menus.ts';
import { complain } from '../notices.ts';
import type { Page } from '../page.ts';
import type { Session } from '../session.ts';
import { Unfinished } from '../unfinished.ts';
import { openScreen } from './later.ts';

export function playAsAddressed(session: Session, pilot = session.page.address.pilot): Promise<void> {
  const { setup, nextSeed } = session.page.address;
  return session.play({ ...setup, seed: nextSeed(), tuning: {} }, { pilot });
}

/** A bot plays, which leaves both hands free for the controls. */
async function visitLab(session: Session): Promise<void> {
  (await session.lab.enter()).show(true);
  await playAsAddressed(session, 'casual');
}

/** It shows before the game has loaded, so each choice waits for `ready`. */
export function titleScreen(page: Page, ready: Promise<Session>): Menu {
  const unfinished = new Unfinished(page.store);
  const [latest] = unfinished.newestFirst();
  const choice = (label: string, choose: (session: Session) => unknown, note?: string): HTMLElement =>
    item(label, () => ready.then(choose).catch(complain), note);
  const choices = [
    latest && choice('Continue', (session) => session.continue(...latest), latest[1].summary),
    choice('Play', playAsAddressed),
    choice('New Game', (session) => openScreen(session, 'newGameScreen')),
    choice('Ghost Lab', visitLab),
    choice('Maze Editor', openEditor),
    choice('High Scores', (session) => openScreen(session, 'highScoresScreen')),
    choice('Settings', (session) => openScreen(session, 'settingsScreen')),
    choice('Help', (session) => openScreen(session, 'helpScreen')),
  ];
  return {
    kind: 'title',
    label: 'Title screen',
    content: [
      logo(),
      items(...choices),
      el(
        'p',
        { className: 'hint for-keys' },
        'Press ',
        el('kbd', {}, 'Enter'),
        ' to play. Arrows or WASD steer.',
      ),
      el('p', { className: 'hint for-touch' }, 'Swipe anywhere to steer.'),
    ],
  };
}
