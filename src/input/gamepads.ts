import { type Dir, DOWN, DX, DY, LEFT, RIGHT, UP } from '../maze/direction.ts';
import { dominant } from './axis.ts';
import type { Action } from './keys.ts';
import { type Device, gamepadAt, type Listener } from './player.ts';

export type PadButton = 'confirm' | 'back' | 'start';

export interface PadUser extends Listener {
  button(device: Device, button: PadButton): void;
  release(button: PadButton): void;
  /** A direction has been held for long enough to repeat in a menu. */
  repeat(dir: Dir): void;
}

export interface PadListener extends PadUser {
  unplugged(device: Device): void;
}

/** Buttons are numbered as in the standard mapping. */
const D_PAD: Record<number, Dir> = { 12: UP, 13: DOWN, 14: LEFT, 15: RIGHT };
const MENU_BUTTONS: Record<number, PadButton> = { 0: 'confirm', 1: 'back', 9: 'start' };
const ACTION_BUTTONS: Record<number, Action> = { 2: 'mute', 3: 'camera', 4: 'rewind', 8: 'panel' };

const DEAD_ZONE = 0.5;
/** A stick keeps its direction down to this tilt and a little past the diagonal, so it never chatters. */
const RELEASE_ZONE = 0.35;
const STICKINESS = 1.2;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;
/** On a timer of its own, because a slow frame would miss a quick tap. */
const POLL_MS = 8;
const IDLE_POLL_MS = 100;

interface PadState {
  device: Device;
  pressed: boolean[];
  stick: Dir | null;
  repeatAtMs: number;
  held: Dir | null;
}

function stickDirection(x: number, y: number, last: Dir | null): Dir | null {
  if (last !== null) {
    const along = x * DX[last] + y * DY[last];
    const across = Math.abs(x * DY[last] + y * DX[last]);
    if (along > RELEASE_ZONE && along * STICKINESS > across) return last;
  }
  return x * x + y * y > DEAD_ZONE ** 2 ? dominant(x, y) : null;
}

/** Each gamepad stands at its own index, and a slot can be empty. */
export function padSlots(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Some embedding policies forbid gamepads.
    return [];
  }
}

/** Turns the changes between one look at the gamepads and the next into directions and actions. */
export class Gamepads {
  readonly #states: (PadState | undefined)[] = [];
  readonly #listener: PadListener;

  constructor(listener: PadListener) {
    this.#listener = listener;
  }

  readonly listen = (): void => {
    setTimeout(this.listen, this.#states.some(Boolean) ? POLL_MS : IDLE_POLL_MS);
    this.read(padSlots(), performance.now());
  };

  read(pads: (Gamepad | null)[], nowMs: number): void {
    for (let slot = 0; slot < Math.max(pads.length, this.#states.length); slot++) {
      const pad = pads[slot];
      const state = this.#states[slot];
      if (pad?.connected) {
        this.#states[slot] ??= {
          device: gamepadAt(slot),
          pressed: [],
          stick: null,
          held: null,
          repeatAtMs: 0,
        };
        this.#readPad(pad, this.#states[slot] as PadState, nowMs);
      } else if (state) {
        this.#states[slot] = undefined;
        this.#listener.action('rewind', false);
        this.#listener.release('confirm');
        this.#listener.unplugged(state.device);
      }
    }
  }

  /** Says again what is held, for actors that have just been put back at their starts. */
  repeatHeld(): void {
    for (const state of this.#states) {
      if (state && state.held !== null) this.#listener.direction(state.device, state.held, false);
    }
  }

  #readPad({ axes, buttons }: Gamepad, state: PadState, nowMs: number): void {
    const stick = stickDirection(axes[0] ?? 0, axes[1] ?? 0, state.stick);
    if (stick !== state.stick) this.#hold(state, stick, nowMs);
    state.stick = stick;

    for (let button = 0; button < buttons.length; button++) {
      const { pressed } = buttons[button];
      if (pressed === (state.pressed[button] ?? false)) continue;
      state.pressed[button] = pressed;
      if (button in ACTION_BUTTONS) this.#listener.action(ACTION_BUTTONS[button], pressed);
      else if (button in MENU_BUTTONS && pressed) this.#listener.button(state.device, MENU_BUTTONS[button]);
      else if (button in MENU_BUTTONS) this.#listener.release(MENU_BUTTONS[button]);
      else if (button in D_PAD && pressed) this.#hold(state, D_PAD[button], nowMs);
      else if (D_PAD[button] === state.held) this.#fallBack(state);
    }

    if (state.held !== null && nowMs >= state.repeatAtMs) {
      state.repeatAtMs = nowMs + REPEAT_MS;
      this.#listener.repeat(state.held);
    }
  }

  #hold(state: PadState, dir: Dir | null, nowMs: number): void {
    state.held = dir;
    state.repeatAtMs = nowMs + FIRST_REPEAT_MS;
    if (dir !== null) this.#listener.direction(state.device, dir, true);
  }

  #fallBack(state: PadState): void {
    state.held = Object.entries(D_PAD).find(([button]) => state.pressed[Number(button)])?.[1] ?? null;
    if (state.held !== null) this.#listener.direction(state.device, state.held, false);
  }
}
