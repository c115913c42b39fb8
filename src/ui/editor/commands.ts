import { el } from '../dom.ts';

/** Something that a button does, and perhaps a key too. */
export interface Command {
  readonly label: string;
  readonly picture: SVGElement;
  /** As `comboOf` writes them. The first is the one that is shown. */
  readonly keys?: readonly string[];
  run(): void;
  isOn?(): boolean;
  isAvailable?(): boolean;
}

export const comboOf = ({ key = '', code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string => {
  // A keyboard in another script has the Latin letters printed in their usual places.
  const name = /^[ -~]*$/.test(key) ? key : code.replace('Key', '');
  const control = ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}` : '';
  return `${altKey ? 'Alt+' : ''}${control}${name.toUpperCase()}`;
};

/** Gives commands their buttons and keys, and keeps the buttons in step with them. */
export class Commands {
  readonly #buttons = new Map<Command, HTMLButtonElement>();
  #shown = '';

  button(command: Command, className = ''): HTMLButtonElement {
    const { label, picture, keys } = command;
    const button = el(
      'button',
      {
        className: `button ${className}`,
        title: keys ? `${label} (${keys[0]})` : label,
        onclick: command.run,
      },
      picture,
      el('span', { className: 'label' }, label),
      keys && el('kbd', { className: 'for-keys', 'aria-hidden': 'true' }, keys[0]),
    );
    this.#buttons.set(command, button);
    return button;
  }

  group(label: string, className: string, commands: Command[]): HTMLElement {
    const buttons = commands.map((command) => this.button(command));
    return el('div', { className, role: 'group', 'aria-label': label }, ...buttons);
  }

  press(event: KeyboardEvent): void {
    const command = [...this.#buttons.keys()].find(({ keys }) => keys?.includes(comboOf(event)));
    if (!command) return;
    event.preventDefault();
    command.run();
  }

  refresh(): void {
    const states = [...this.#buttons.keys()].map((command) => [command.isOn?.(), command.isAvailable?.()]);
    if (this.#shown === `${states}`) return;
    this.#shown = `${states}`;
    for (const [command, button] of this.#buttons) {
      if (command.isOn) button.ariaPressed = `${command.isOn()}`;
      // Not `disabled`, which would drop the keyboard's focus at the last undo.
      if (command.isAvailable) button.ariaDisabled = `${!command.isAvailable()}`;
    }
  }
}
