import { el } from '../dom.ts';
import { helped } from './help.ts';
import type { Part } from './part.ts';
import { setPressed } from './widgets.ts';

export interface Page extends Part {
  help: string;
  /** Told when it comes to the front, and when it leaves. */
  turned?(inFront: boolean): void;
}

/**
 * Shows one page at a time. On an upright screen, a second press on a tab folds the page away and gives the room
 * to the maze. The tabs are plain buttons, since the arrows that would move between them are for steering.
 */
export function tabs(pages: Record<string, Page>): Required<Part> & { fold(): void } {
  const list = Object.entries(pages).map(([label, page]) => ({
    page,
    tab: helped(page.help, el('button', { onclick: () => turnTo(page) }, label)),
  }));
  const strip = el('div', { className: 'tabs' }, ...list.map(({ tab }) => tab));
  const element = el('div', { className: 'pages' }, strip, ...list.map(({ page }) => page.element));
  let front: Page | undefined;

  function turnTo(next: Page): void {
    element.classList.toggle('folded', next === front && !element.classList.contains('folded'));
    front = next;
    for (const { tab, page } of list) {
      setPressed(tab, page === front);
      page.element.hidden = page !== front;
      page.turned?.(page === front);
    }
  }

  turnTo(list[0].page);
  return {
    element,
    update: (snapshot) => front?.update?.(snapshot),
    fold: () => element.classList.add('folded'),
  };
}
