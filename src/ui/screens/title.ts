import { el } from '../dom.ts';
import { logo } from '../logo.ts';
import { item, items, type Menu } from '../menus.ts';
import { complain } from '../notices.ts';
import type { Store } from '../store.ts';
import { Unfinished, type UnfinishedGame } from '../unfinished.ts';
import type { Screen } from './later.ts';

/** Where the title's choices lead. */
export interface Ways {
  continue(id: string, game: UnfinishedGame): Promise<void>;
  play(): Promise<void>;
  visitLab(): Promise<void>;
  edit(): Promise<void>;
  open(screen: Screen): Promise<void>;
}

/** It shows before the game has loaded, so each choice waits for `ready`. Continue leads only `onArrival`. */
export function titleScreen(store: Store, ready: Promise<Ways>, onArrival = false): Menu {
  const latest = new Unfinished(store).newestFirst().at(0);
  const choice = (label: string, go: (ways: Ways) => Promise<void>, note?: string): HTMLElement =>
    item(label, () => ready.then(go).catch(complain), note);
  const play = choice('Play', (ways) => ways.play());
  const goOn = latest && choice('Continue', (ways) => ways.continue(...latest), latest[1].summary);
  return {
    kind: 'title',
    label: 'Title screen',
    content: [
      logo(),
      items(
        ...(onArrival ? [goOn, play] : [play, goOn]),
        choice('New Game', (ways) => ways.open('newGameScreen')),
        choice('Ghost Lab', (ways) => ways.visitLab()),
        choice('Maze Editor', (ways) => ways.edit()),
        choice('High Scores', (ways) => ways.open('highScoresScreen')),
        choice('Settings', (ways) => ways.open('settingsScreen')),
        choice('Help', (ways) => ways.open('helpScreen')),
      ),
      el('p', { className: 'hint for-keys' }, el('kbd', {}, 'Enter'), ' plays. Arrows or WASD steer.'),
      el('p', { className: 'hint for-touch' }, 'Swipe anywhere to steer.'),
    ],
  };
}
