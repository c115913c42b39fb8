import { DIR_NAMES } from '../maze/direction.ts';

export const ACTIONS = ['pause', 'camera', 'mute', 'panel', 'rewind'] as const;
export type Action = (typeof ACTIONS)[number];

/** Whatever a key can be bound to. */
export const CONTROLS = [...DIR_NAMES, ...ACTIONS] as const;
export type Control = (typeof CONTROLS)[number];

export const CONTROL_LABELS: Record<Control, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  pause: 'Pause',
  camera: 'Switch camera',
  mute: 'Mute',
  panel: 'Ghost lab',
  rewind: 'Rewind (hold)',
};

/** Two keys for each control, by `event.code`. An empty string is a free slot. */
export type Bindings = Record<Control, string[]>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  pause: ['KeyP', 'Escape'],
  camera: ['KeyC', ''],
  mute: ['KeyM', ''],
  panel: ['Backquote', ''],
  rewind: ['KeyR', ''],
};

/** What several people at one keyboard steer with, in the order of the directions. */
export const KEY_SETS = {
  Arrows: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  WASD: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  IJKL: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
  TFGH: ['KeyT', 'KeyF', 'KeyG', 'KeyH'],
  'Number pad': ['Numpad8', 'Numpad4', 'Numpad5', 'Numpad6'],
};

/** Binds a key. The control that had it gets the replaced key in exchange, so that no key does two things. */
export function rebind(bindings: Bindings, control: Control, slot: number, code: string): Bindings {
  const replaced = bindings[control][slot];
  const next = { ...bindings };
  for (const other of CONTROLS)
    next[other] = bindings[other].map((key) => (code && key === code ? replaced : key));
  next[control][slot] = code;
  return next;
}

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };
const SHORT_NAMES: Record<string, string> = { ...ARROWS, Backquote: '`', Escape: 'Esc' };

export const keyLabel = (code: string): string =>
  SHORT_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
