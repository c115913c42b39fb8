import { el } from '../dom.ts';

/** Gives a control, or the row that holds it, its help: for the help line and for screen readers. */
export function helped<Row extends HTMLElement>(help: string, row: Row): Row {
  row.dataset.help = help;
  (row.querySelector('input, select') ?? row).setAttribute('aria-description', help);
  return row;
}

/** A line with the help of whatever in `root` was last pointed at, touched or focused. */
export function helpLine(root: HTMLElement): HTMLElement {
  const line = el('p', { className: 'help-line hint' });
  for (const type of ['pointerover', 'focusin', 'change']) {
    root.addEventListener(type, ({ target }) => {
      const help = (target as Element).closest<HTMLElement>('[data-help]')?.dataset.help;
      if (help) line.textContent = help;
    });
  }
  return line;
}
