import { el } from '../dom.ts';
import { heading, item, items, type Menu } from '../menus.ts';

export const faultScreen = (message: string): Menu => ({
  kind: 'fault',
  label: 'Ghostlight cannot start',
  content: [
    heading('Lights out'),
    el('p', { role: 'alert' }, 'Ghostlight cannot start. ', message),
    items(item('Try Again', () => location.reload())),
  ],
});
