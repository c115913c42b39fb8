import { el } from './dom.ts';

const MOST_NOTICES = 4;
const LEAST_MS = 6000;
const MS_PER_CHARACTER = 70;

const notices = el('div', { id: 'notices', role: 'status' });
const announcer = el('div', { id: 'announcer', className: 'sr-only', 'aria-live': 'polite' });
document.body.append(notices, announcer);

/** Shows a message for long enough to read it, or until it is clicked. */
export function notify(text: string): void {
  [...notices.children].find((shown) => shown.textContent === text)?.remove();
  const notice = el('p', { onclick: () => notice.remove() }, text);
  notices.append(notice);
  if (notices.children.length > MOST_NOTICES) notices.firstChild?.remove();
  setTimeout(() => notice.remove(), LEAST_MS + text.length * MS_PER_CHARACTER);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const complain = (error: unknown): void => notify(messageOf(error));

/** Says something to screen readers only. */
export function announce(text: string): void {
  announcer.textContent = text;
}
