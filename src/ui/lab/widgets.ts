import { BOT_NAMES } from '../../bots/names.ts';
import type { GhostName } from '../../sim/names.ts';
import { type Child, el, onChange } from '../dom.ts';
import { copyField } from '../files.ts';
import { type IconName, icon } from '../icons.ts';
import { complain } from '../notices.ts';
import { helped } from './help.ts';
import { capitalised } from './wording.ts';

/** Runs what the player asked for, and says why if it cannot be done. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

export const button = (label: string, help: string, action: () => unknown): HTMLButtonElement =>
  helped(help, el('button', { className: 'button small', onclick: () => attempt(action) }, label));

export const iconButton = (
  name: IconName,
  label: string,
  help: string,
  onclick?: () => void,
): HTMLButtonElement =>
  helped(help, el('button', { className: 'button small square', 'aria-label': label, onclick }, icon(name)));

export const isPressed = (toggle: Element): boolean => toggle.ariaPressed === 'true';

export function setPressed(toggle: Element, pressed: boolean): void {
  toggle.setAttribute('aria-pressed', String(pressed));
}

/** A button that stays down until it is pressed again. */
export function chip(label: string, help: string, pressed: boolean, changed: () => void): HTMLButtonElement {
  const toggle = button(label, help, () => {
    setPressed(toggle, !isPressed(toggle));
    changed();
  });
  setPressed(toggle, pressed);
  return toggle;
}

export const row = (...children: Child[]): HTMLElement => el('div', { className: 'lab-row' }, ...children);

export const group = (title: string, ...children: Child[]): HTMLElement =>
  el('div', { className: 'stack' }, el('h3', { className: 'caption' }, title), ...children);

/** Sets an element's text, and leaves the DOM alone while it stays the same. */
export const textOf = (element: Element): ((text: string) => void) =>
  onChange((text) => {
    element.textContent = text;
  });

export const hint = (text: string): HTMLElement => el('p', { className: 'hint' }, text);

export const ghostIcon = (name: GhostName): HTMLElement =>
  el('span', { className: 'ghost-icon', style: `color: var(--${name})` }, icon('ghost'));

export const botOptions = (): HTMLOptionElement[] =>
  BOT_NAMES.map((name) => new Option(`${capitalised(name)} bot`, name));

/** A button that copies some text, and a field that then shows it, for browsers that refuse to copy. */
export function copier(
  what: string,
  help: string,
  write: () => string | Promise<string>,
): Record<'button' | 'field', HTMLElement> {
  const field = el('textarea', { 'aria-label': capitalised(what), readOnly: true, hidden: true, rows: 3 });
  field.onfocus = () => field.select();
  async function copy(): Promise<void> {
    field.value = await write();
    field.hidden = false;
    await copyField(field, what);
  }
  return { button: button(`Copy ${what}`, help, copy), field: helped(help, field) };
}
