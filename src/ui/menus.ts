import type { Device } from '../input/player.ts';
import type { Dir } from '../maze/direction.ts';
import { reserve } from './docks.ts';
import { type Child, el } from './dom.ts';
import { stopsOf } from './focus.ts';
import { icon } from './icons.ts';
import { lettering } from './lettering.ts';

export interface Menu {
  /** Its CSS classes. The first also names it in `<body data-menu>`. */
  kind: string;
  label: string;
  content: Child[];
  /** Each of these sees its input first, and returns true to keep it. */
  onKey?(code: string): boolean;
  onDirection?(device: Device, dir: Dir): boolean;
  onConfirm?(device: Device): boolean;
}

/** A menu is built afresh whenever it comes to the top, so it never shows stale data. */
export type Builder = () => Menu;

export const heading = (text: string): HTMLElement => el('h2', {}, lettering(text));

export function item(label: string, onclick: () => void, note?: string): HTMLButtonElement {
  const button = el(
    'button',
    { className: 'item', onclick, onpointermove: () => button.focus({ preventScroll: true }) },
    icon('pacman'),
    el('span', {}, lettering(label), note && el('span', { className: 'hint' }, note)),
  );
  return button;
}

/** The first of them has the focus to begin with, and is the one that a gamepad's Start chooses. */
export function items(...children: Child[]): HTMLElement {
  const list = el('div', { className: 'items' }, ...children);
  list.firstElementChild?.toggleAttribute('data-main');
  return list;
}

/** The stack of open menus. None is modal, so the toolbar and the lab stay usable beside them. */
export class Menus {
  top: (Menu & { sheet: HTMLDialogElement }) | null = null;
  #stack: { build: Builder; focus: number }[] = [];
  #release = (): void => {};

  /** Replaces all that is open. */
  show(build: Builder | null): void {
    this.#stack = build ? [{ build, focus: -1 }] : [];
    this.#draw();
  }

  open(build: Builder): void {
    this.#noteFocus();
    this.#stack.push({ build, focus: -1 });
    this.#draw();
  }

  /** Says whether there was a menu to go back to. */
  back(): boolean {
    if (this.#stack.length < 2) return false;
    this.#stack.pop();
    this.#draw();
    return true;
  }

  /** Builds the top menu again, keeping its focus and scroll. */
  refresh(): void {
    const scrollTop = this.top?.sheet.scrollTop;
    this.#noteFocus();
    this.#draw(scrollTop);
  }

  #noteFocus(): void {
    const entry = this.#stack.at(-1);
    if (entry && this.top)
      entry.focus = stopsOf(this.top.sheet).indexOf(document.activeElement as HTMLElement);
  }

  #draw(scrollTop?: number): void {
    this.#release();
    this.top?.sheet.remove();
    this.top = null;
    delete document.body.dataset.menu;
    const entry = this.#stack.at(-1);
    if (!entry) return;

    const menu = entry.build();
    const attributes = { className: `sheet ${menu.kind}`, open: true, 'aria-label': menu.label };
    const sheet = el('dialog', attributes, ...menu.content);
    this.top = { ...menu, sheet };
    document.body.dataset.menu = menu.kind.split(' ')[0];
    document.getElementById('stage')?.after(sheet);
    this.#release = reserve(sheet);
    sheet.scrollTop = scrollTop ?? 0;
    const stops = stopsOf(sheet);
    const first =
      stops[entry.focus] ?? stops.find((stop) => stop.matches('[data-first], .item[data-main]')) ?? stops[0];
    first?.focus({ preventScroll: scrollTop !== undefined });
  }
}
