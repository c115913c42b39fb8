import type { Cabinet } from '../cabinet.ts';
import { type Builder, heading } from '../menus.ts';
import type { Preferences } from '../settings.ts';
import { button, choice, footer, section, slider, toggle } from './fields.ts';
import { keysScreen } from './keys.ts';

const OPTIONS: { [Key in 'camera' | 'quality' | 'motion' | 'speed']: [Preferences[Key], string][] } = {
  camera: [
    ['top', 'Top-down'],
    ['shoulder', 'Over the shoulder'],
  ],
  quality: [
    ['auto', 'Automatic'],
    ['light', 'Light'],
    ['high', 'High'],
  ],
  motion: [
    ['system', 'As the system'],
    ['reduced', 'On'],
    ['full', 'Off'],
  ],
  speed: [0.4, 0.55, 0.7, 0.85, 1].map((speed) => [speed, `${Math.round(speed * 100)}%`]),
};

export function settingsScreen(cabinet: Cabinet): Builder {
  const { menus, settings } = cabinet.page;
  const setter =
    <Key extends keyof Preferences>(key: Key) =>
    (value: Preferences[Key]): void =>
      settings.change({ [key]: value });
  const pick = <Key extends keyof typeof OPTIONS>(label: string, key: Key, note?: string): HTMLElement =>
    choice<Preferences[Key]>(label, OPTIONS[key], settings.value[key], setter(key), note);

  return () => ({
    kind: 'settings',
    label: 'Settings',
    content: [
      heading('Settings'),
      section(
        'Sound',
        slider('Music', settings.value.music, setter('music')),
        slider('Effects', settings.value.effects, setter('effects')),
        toggle('Mute', settings.value.muted, setter('muted')),
      ),
      section(
        'Picture',
        pick('Camera', 'camera'),
        pick('Quality', 'quality'),
        toggle('Colour-blind palette', settings.value.colourBlind, setter('colourBlind')),
        pick('Reduced motion', 'motion'),
      ),
      section(
        'Play',
        pick('Game speed', 'speed', 'Slower is unranked'),
        button('Change keys', () => menus.open(keysScreen(cabinet))),
      ),
      footer(menus),
    ],
  });
}
