import { el, onChange } from '../dom.ts';
import type { Part } from './part.ts';

/** Gives a control, or the row that holds it, its help: for the help line and for screen readers. */
export function helped<Row extends HTMLElement>(help: string, row: Row): Row {
  row.dataset.help = help;
  (row.querySelector('input, select') ?? row).setAttribute('aria-description', help);
  return row;
}

/** A line with the help of whatever in `root` was last pointed at, touched or focused. */
export function helpLine(root: HTMLElement): Required<Part> {
  const element = el('p', { className: 'help-line hint' });
  const show = onChange((help: string) => element.replaceChildren(help));
  let subject: HTMLElement | null = null;
  for (const type of ['pointerover', 'focusin']) {
    root.addEventListener(type, ({ target }) => {
      subject = (target as Element).closest('[data-help]') ?? subject;
    });
  }
  return { element, update: () => subject && show(subject.dataset.help as string) };
}
