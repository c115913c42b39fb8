import { el } from '../dom.ts';
import type { Part } from './readouts.ts';
import { isPressed, setPressed } from './widgets.ts';

/**
 * Shows one page at a time. Pressing the open page's tab folds it away, which gives a phone's screen to the maze.
 * They are plain buttons, since the arrows that would move between tabs are for steering.
 */
export function tabs(pages: Record<string, Part>): Required<Part> {
  const sheet = el('div', { className: 'pages' });
  let open: Part | undefined;

  const buttons = Object.entries(pages).map(([label, page]) => {
    const tab = el('button', { onclick: () => turnTo(isPressed(tab) ? undefined : page) }, label);
    return { tab, page };
  });

  function turnTo(next: Part | undefined): void {
    open = next;
    for (const { tab, page } of buttons) {
      setPressed(tab, page === open);
      page.element.hidden = page !== open;
    }
  }

  sheet.append(
    el('div', { className: 'tabs' }, ...buttons.map(({ tab }) => tab)),
    ...buttons.map(({ page }) => page.element),
  );
  turnTo(buttons[0].page);
  return { element: sheet, update: (snapshot) => open?.update?.(snapshot) };
}
