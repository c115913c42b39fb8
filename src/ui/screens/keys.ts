import {
  CONTROL_LABELS,
  CONTROLS,
  type Control,
  DEFAULT_BINDINGS,
  keyLabel,
  rebind,
} from '../../input/keys.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { type Builder, heading } from '../menus.ts';
import { button, footer, hint } from './fields.ts';

/** Menus need these, so they cannot be bound. */
const RESERVED = ['Enter', 'NumpadEnter', 'Tab'];

export function keysScreen({ page: { menus, settings } }: Cabinet): Builder {
  let waiting: { control: Control; slot: number } | null = null;

  function wait(next: typeof waiting): void {
    waiting = next;
    menus.refresh();
  }

  function onKey(code: string): boolean {
    if (!waiting) return false;
    const { control, slot } = waiting;
    if (code !== 'Escape' && !RESERVED.includes(code)) {
      const key = code === 'Backspace' || code === 'Delete' ? '' : code;
      settings.change({ keys: rebind(settings.value.keys, control, slot, key) });
    }
    wait(null);
    return true;
  }

  function keyButton(control: Control, slot: number): HTMLElement {
    const isWaiting = waiting?.control === control && waiting.slot === slot;
    const text = isWaiting ? 'Press a key' : keyLabel(settings.value.keys[control][slot] ?? '') || 'None';
    const key = button(
      text,
      () => wait(isWaiting ? null : { control, slot }),
      isWaiting ? 'key primary' : 'key',
    );
    key.ariaLabel = `${CONTROL_LABELS[control]}, key ${slot + 1}: ${text}`;
    return key;
  }

  function reset(): void {
    settings.change({ keys: DEFAULT_BINDINGS });
    wait(null);
  }

  return () => ({
    kind: 'keys',
    label: 'Keys',
    onKey,
    content: [
      heading('Keys'),
      hint('Choose a key, then press its replacement. Backspace clears it, and Esc leaves it as it is.'),
      el(
        'div',
        { className: 'section' },
        ...CONTROLS.map((control) =>
          el(
            'div',
            { className: 'field' },
            el('span', {}, CONTROL_LABELS[control]),
            keyButton(control, 0),
            keyButton(control, 1),
          ),
        ),
      ),
      button('Restore the defaults', reset),
      footer(menus),
    ],
  });
}
