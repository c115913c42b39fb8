import { Gamepads, type PadButton, type PadListener, type PadUser } from '../input/gamepads.ts';
import { inKeySet, isTyping, Keyboard } from '../input/keyboard.ts';
import type { Action } from '../input/keys.ts';
import type { Device, Listener } from '../input/player.ts';
import { listenToSwipes } from '../input/swipes.ts';
import type { Dir } from '../maze/direction.ts';
import { activate, navigate } from './focus.ts';
import type { Menus } from './menus.ts';
import type { Settings } from './settings.ts';

/** Hears all that no menu takes. */
export interface Player extends Listener {
  isRunning(): boolean;
  unplugged(device: Device): void;
}

/** These leave a menu's text field, where every other key is typing. */
const WAYS_OUT = ['ArrowUp', 'ArrowDown', 'Enter', 'Escape'];

/** Decides who gets each key, button and swipe: a menu, a control in the lab, or the game. */
export class Controls implements PadListener {
  readonly keyboard: Keyboard;
  player: Player | null = null;
  /** While the editor has the page, it hears the gamepads through this, and the keys by itself. */
  borrower: PadUser | null = null;
  readonly #gamepads = new Gamepads(this);
  readonly #menus: Menus;

  constructor(menus: Menus, settings: Settings) {
    this.#menus = menus;
    this.keyboard = new Keyboard(this, () => settings.value.keys);
    // In the capture phase, because the lab's controls stop the keys that reach them.
    addEventListener('keydown', (event) => this.#keyDown(event), true);
    addEventListener('keyup', ({ code }) => this.keyboard.release(code), true);
    addEventListener('blur', () => this.keyboard.releaseAll());
    listenToSwipes(document.getElementById('stage') as HTMLElement, this);
    this.#gamepads.listen();
  }

  direction(device: Device, dir: Dir, fresh: boolean): void {
    const menu = this.#menus.top;
    if (this.borrower) this.borrower.direction(device, dir, fresh);
    else if (!menu) this.player?.direction(device, dir, fresh);
    else if (fresh && !menu.onDirection?.(device, dir)) navigate(menu.sheet, dir);
  }

  repeat(dir: Dir): void {
    const menu = this.#menus.top;
    if (menu) navigate(menu.sheet, dir);
    else this.borrower?.repeat(dir);
  }

  action(action: Action, down: boolean): void {
    (this.borrower ?? this.player)?.action(action, down);
  }

  button(device: Device, button: PadButton): void {
    const menu = this.#menus.top;
    const main = menu?.sheet.querySelector<HTMLElement>('[data-main]');
    if (this.borrower) {
      this.borrower.button(device, button);
    } else if (button === 'confirm') {
      if (menu && !menu.onConfirm?.(device)) activate(menu.sheet);
    } else if (button === 'start' && main) {
      main.click();
    } else if (!this.#menus.back() && (menu || button === 'start')) {
      this.action('pause', true);
    }
  }

  release(button: PadButton): void {
    this.borrower?.release(button);
  }

  unplugged(device: Device): void {
    this.player?.unplugged(device);
  }

  repeatHeld(): void {
    this.keyboard.repeatHeld();
    this.#gamepads.repeatHeld();
  }

  #keyDown(event: KeyboardEvent): void {
    if (this.borrower || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as HTMLElement;
    const menu = this.#menus.top;
    const atHome = target === document.body || menu?.sheet.contains(target);
    if (menu && atHome ? this.#menuKey(event, menu) : this.#gameKey(event, target)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  #menuKey(event: KeyboardEvent, menu: NonNullable<Menus['top']>): boolean {
    const { code, key, repeat } = event;
    if (!repeat && menu.onKey?.(code)) return true;
    if (isTyping(event) && !WAYS_OUT.includes(key)) return false;
    const press = this.keyboard.directionOf(code) ?? inKeySet(code);
    if (press) {
      if (repeat) this.repeat(press.dir);
      else this.direction(inKeySet(code)?.device ?? press.device, press.dir, true);
    } else if (key === 'Enter' || (key === ' ' && event.target === document.body)) {
      if (!repeat) activate(menu.sheet);
    } else if (repeat || key !== 'Escape' || !this.#menus.back()) {
      return this.keyboard.press(code, repeat);
    }
    return true;
  }

  #gameKey(event: KeyboardEvent, target: HTMLElement): boolean {
    const steers = this.keyboard.directionOf(event.code) !== undefined;
    const inLab = target !== document.body && !target.closest('#toolbar');
    if (inLab && steers && !this.player?.isRunning()) return false;
    // A field for numbers has no use for the steering keys.
    if (isTyping(event) && !(steers && target.inputMode === 'decimal')) return false;
    return this.keyboard.press(event.code, event.repeat);
  }
}
