import type { PadButton, PadUser } from '../../input/gamepads.ts';
import type { Action } from '../../input/keys.ts';
import { type Device, TOUCH } from '../../input/player.ts';
import { type Dir, DY, isHorizontal } from '../../maze/direction.ts';
import { activate, navigate } from '../focus.ts';
import type { Drawing } from './drawing.ts';
import type { Panel } from './panel.ts';

const openDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);

/** On the grid a gamepad is the brush. Anywhere else it works the buttons as it does a menu's. */
export class EditorPad implements PadUser {
  readonly #panel: Panel;
  readonly #drawing: Drawing;

  constructor(panel: Panel, drawing: Drawing) {
    this.#panel = panel;
    this.#drawing = drawing;
  }

  direction(device: Device, dir: Dir, fresh: boolean): void {
    if (fresh && device !== TOUCH) this.repeat(dir);
  }

  repeat(dir: Dir): void {
    const focused = document.activeElement;
    if (this.#isOnPaper) this.#panel.paper.stepCursor(dir);
    else if (focused instanceof HTMLInputElement && focused.type === 'number' && !isHorizontal(dir))
      focused.stepDown(DY[dir]);
    else navigate(openDialog() ?? this.#panel.element, dir);
  }

  button(_device: Device, button: PadButton): void {
    const dialog = openDialog();
    if (button === 'confirm' && this.#isOnPaper) {
      this.#drawing.press();
    } else if (button === 'confirm') {
      activate(dialog ?? this.#panel.element);
    } else if (dialog) {
      dialog.close();
    } else {
      this.#panel.element.querySelector<HTMLElement>(button === 'start' ? '.primary' : '.leave')?.click();
    }
  }

  /** The buttons that are the camera and the mute in a game. */
  action(action: Action, down: boolean): void {
    if (!down || openDialog()) return;
    if (action === 'mute') this.#drawing.undo();
    if (action !== 'camera') return;
    const tool = this.#panel.element.querySelector<HTMLElement>('.tools [aria-pressed=true]');
    (this.#isOnPaper ? tool : this.#panel.paper.element)?.focus();
  }

  release(button: PadButton): void {
    if (button === 'confirm') this.#drawing.release();
  }

  get #isOnPaper(): boolean {
    return document.activeElement === this.#panel.paper.element;
  }
}
