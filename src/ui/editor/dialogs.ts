import type { Size } from '../../maze/corridors.ts';
import { MAX_GHOSTS, MAX_SIDE } from '../../maze/limits.ts';
import { type Child, el } from '../dom.ts';
import { copyField } from '../files.ts';
import { heading } from '../menus.ts';
import { editorIcon } from './icons.ts';

/** Room for a wall on each side of one corridor. */
const LEAST_SIDE = 3;

export interface Measures extends Size {
  readonly ghostCount: number | null;
}

/** Opens a modal form. Any of its submit buttons closes it, and so does Escape. */
export function showDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close: HTMLElement = el(
    'button',
    { type: 'button', className: 'button close', 'aria-label': 'Close', onclick: () => dialog.close() },
    editorIcon('close'),
  );
  const dialog: HTMLDialogElement = el(
    'dialog',
    { className: 'editor-dialog', 'aria-label': title, onclose: () => dialog.remove() },
    el('form', { method: 'dialog' }, heading(title), ...content, close),
  );
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  return dialog;
}

const row = (...children: Child[]): HTMLElement => el('div', { className: 'row' }, ...children);

const field = (label: string, control: HTMLElement): HTMLElement =>
  el('label', { className: 'stack' }, el('span', { className: 'caption' }, label), control);

/** The first answer is the safe one. */
export function ask(title: string, question: string, answers: Record<string, () => void>): void {
  const buttons = Object.entries(answers).map(([label, onclick], index) =>
    el('button', { className: index ? 'button' : 'button primary', onclick }, label),
  );
  showDialog(title, el('p', {}, question), row(...buttons));
}

export function askMeasures(now: Measures, apply: (measures: Measures) => void): void {
  const [width, height] = [now.width, now.height].map((cells) =>
    el('input', {
      className: 'text-field',
      type: 'number',
      required: true,
      min: `${Math.min(LEAST_SIDE, cells)}`,
      max: `${MAX_SIDE}`,
      value: `${cells}`,
    }),
  );
  const ghosts = el(
    'select',
    { className: 'text-field', value: `${now.ghostCount ?? ''}` },
    el('option', { value: '' }, 'Any'),
    ...Array.from({ length: MAX_GHOSTS + 1 }, (_, count) => el('option', {}, `${count}`)),
  );
  showDialog(
    'Size',
    row(field('Width', width), field('Height', height), field('Ghosts', ghosts)),
    el(
      'p',
      { className: 'hint' },
      'The maze grows or is cut about its middle. “Any” leaves the ghosts to the rule set.',
    ),
    row(el('button', { className: 'button primary' }, 'Apply')),
  ).onsubmit = (): void =>
    apply({
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      ghostCount: ghosts.value ? Number(ghosts.value) : null,
    });
}

export function showLink(link: string): void {
  const text = el('input', {
    className: 'text-field',
    readOnly: true,
    value: link,
    onfocus: () => text.select(),
  });
  const onclick = (): Promise<void> => copyField(text, 'link');
  showDialog(
    'Share',
    field('Link', text),
    el('p', { className: 'hint' }, 'The whole maze is in the link, and nothing is uploaded.'),
    row(el('button', { type: 'button', className: 'button primary', onclick }, 'Copy link')),
  );
}
