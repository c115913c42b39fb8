import { type Child, el, onChange } from '../dom.ts';
import { type IconName, icon } from '../icons.ts';
import { complain } from '../notices.ts';
import { helped } from './help.ts';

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

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** A control that was used with a pointer lets go of the keyboard, as any does at Escape, so the next arrow steers. */
export function releaseFocusAfterPointer(root: HTMLElement): void {
  let byPointer = false;
  const release = (selector: string): void => {
    const focused = document.activeElement as HTMLElement;
    if (byPointer && root.contains(focused) && focused.matches(selector)) focused.blur();
  };
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (byPointer = type === 'pointerdown'), { capture: true });
  }
  root.addEventListener(
    'keydown',
    ({ key, target }) => key === 'Escape' && (target as HTMLElement).blur(),
    true,
  );
  root.addEventListener('click', () => release('button, [type=checkbox], [type=range]'));
  root.addEventListener('change', () => release('select, [type=range]'));
}
