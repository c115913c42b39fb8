import { connectGame } from '../protocol/client.ts';
import { messageOf } from './notices.ts';
import type { Page } from './page.ts';
import { faultScreen } from './screens/fault.ts';
import { titleScreen } from './screens/title.ts';

/** Shows the title at once, while the worker and the rest of the game load side by side. */
export function boot(page: Page): void {
  const loading = import('./power-on.ts').catch((cause) => {
    throw new Error('Part of the game did not load. Check your connection, then reload.', { cause });
  });
  const ready = Promise.all([loading, connectGame()]).then(([{ powerOn }, client]) => powerOn(page, client));
  if (!page.address.play) page.menus.show(() => titleScreen(page.store, ready, true));
  ready
    .catch((error) => page.menus.show(() => faultScreen(messageOf(error))))
    .finally(() => document.getElementById('loading')?.remove());
}
