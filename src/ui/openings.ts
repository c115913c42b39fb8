import { isTyping } from '../input/keyboard.ts';
import type { Cabinet } from './cabinet.ts';
import { complain } from './notices.ts';
import { loadScreens } from './screens/later.ts';

/** Takes files that are dropped on the page or pasted into it, pasted text, and shared links. */
export function acceptOpenings(cabinet: Cabinet): void {
  function accept(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = data?.getData('text');
    if (!file && (!text || isTyping(event))) return;
    event.preventDefault();
    cabinet.openFile(file ?? new File([text as string], ''));
  }
  function followLink(): void {
    const fragment = location.hash;
    if (!fragment.includes('=')) return;
    // A link is opened once, so that a reload offers Continue.
    history.replaceState(null, '', location.pathname + location.search);
    loadScreens()
      .then(({ openLink }) => openLink(cabinet, fragment))
      .catch(complain);
  }
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => accept(event, event.dataTransfer));
  addEventListener('paste', (event) => accept(event, event.clipboardData));
  addEventListener('hashchange', followLink);
  followLink();
}
