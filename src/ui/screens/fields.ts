import { type Child, el } from '../dom.ts';
import { adjust } from '../focus.ts';
import { icon } from '../icons.ts';
import type { Menus } from '../menus.ts';
import './fields.css';

const field = (label: string, control: Child, note?: string): HTMLElement =>
  el('label', { className: 'field' }, el('span', {}, label, note && hint(note)), control);

export const hint = (text: string): HTMLElement => el('span', { className: 'hint' }, text);

export const button = (label: string, onclick: () => void, className = ''): HTMLButtonElement =>
  el('button', { className: `button ${className}`, onclick }, label);

export const section = (title: string, ...children: Child[]): HTMLElement =>
  el('div', { className: 'section' }, el('h3', { className: 'caption' }, title), ...children);

/** A list to pick from, with arrows at its sides that step through it. */
export function stepper<T>(
  label: string,
  options: [T, string][],
  value: T,
  set: (value: T) => void,
): HTMLElement {
  const select = el(
    'select',
    {
      'aria-label': label,
      selectedIndex: options.findIndex(([option]) => option === value),
      onchange: () => set(options[select.selectedIndex][0]),
    },
    ...options.map(([, text]) => el('option', {}, text)),
  );
  const arrow = (name: 'previous' | 'next', step: number): HTMLElement =>
    el(
      'button',
      { tabIndex: -1, 'aria-label': `${label}: ${name}`, onclick: () => adjust(select, step) },
      icon(name),
    );
  return el('span', { className: 'stepper' }, arrow('previous', -1), select, arrow('next', 1));
}

export function choice<T>(
  label: string,
  options: [T, string][],
  value: T,
  set: (value: T) => void,
  note?: string,
): HTMLElement {
  const name = el('span', {}, label, note && hint(note));
  return el('div', { className: 'field' }, name, stepper(label, options, value, set));
}

/** With a reason why it is `unavailable`, it is off and cannot be switched. */
export function toggle(
  label: string,
  on: boolean,
  set: (on: boolean) => void,
  unavailable?: string,
): HTMLElement {
  const input = el('input', {
    type: 'checkbox',
    role: 'switch',
    checked: on && !unavailable,
    disabled: Boolean(unavailable),
    onchange: () => set(input.checked),
  });
  return field(label, input, unavailable);
}

/** For a share from 0 to 1. */
export function slider(label: string, value: number, set: (value: number) => void): HTMLElement {
  const range = { type: 'range', min: '0', max: '1', step: '0.1', value: String(value) };
  const input = el('input', { ...range, onchange: () => set(input.valueAsNumber) });
  return field(label, input);
}

/** Back, and the screen's main action if it has one. It stays in view while the rest scrolls. */
export function footer(menus: Menus, main?: HTMLElement): HTMLElement {
  main?.classList.add('primary');
  main?.toggleAttribute('data-main');
  return el(
    'div',
    { className: 'footer' },
    button('Back', () => menus.back()),
    main,
  );
}
