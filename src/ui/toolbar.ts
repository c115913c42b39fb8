import { type Action, CONTROL_LABELS, keyLabel } from '../input/keys.ts';
import type { Cabinet } from './cabinet.ts';
import { reserve } from './docks.ts';
import { el, fill, onChange } from './dom.ts';
import { type IconName, icon } from './icons.ts';
import { statusOf } from './status.ts';

/** A button for each key that is not for steering. */
export function showToolbar(cabinet: Cabinet): void {
  const { settings, client, page } = cabinet;
  const bar = el('div', { id: 'toolbar', role: 'group', 'aria-label': 'Game controls' });

  function add(action: Action): (name: IconName, label: string) => void {
    const button = el('button', {
      className: 'button',
      'data-action': action,
      onclick: () => page.controls.action(action, true),
      // A click leaves the focus where it is, so that Enter still means the menu.
      onmousedown: (event) => event.preventDefault(),
    });
    bar.append(button);
    return (name, label) => {
      const key = settings.value.keys[action].find(Boolean);
      button.ariaLabel = label;
      button.title = key ? `${label} (${keyLabel(key)})` : label;
      fill(button, icon(name));
    };
  }

  const [pause, camera, mute, panel] = (['pause', 'camera', 'mute', 'panel'] as const).map(add);
  const showHalted = onChange((halted: boolean) =>
    halted ? pause('play', 'Resume') : pause('pause', 'Pause'),
  );
  showHalted(false);
  client.on('snapshot', (snapshot) => showHalted(statusOf(snapshot) === 'halted'));
  settings.watch(({ muted }) => {
    camera('camera', CONTROL_LABELS.camera);
    mute(muted ? 'muted' : 'sound', muted ? 'Unmute' : 'Mute');
    panel('panel', CONTROL_LABELS.panel);
  });
  document.querySelector('main')?.append(bar);
  reserve(bar);
}
