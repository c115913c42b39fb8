import { type Dir, DOWN, DX, DY, LEFT, RIGHT, UP } from '../maze/direction.ts';
import { dominant } from './axis.ts';
import type { Action } from './keys.ts';
import { type Device, gamepadAt, type Listener } from './player.ts';

export type PadButton = 'confirm' | 'back' | 'start';

export interface PadListener extends Listener {
  button(device: Device, button: PadButton): void;
  unplugged(device: Device): void;
  /** A direction has been held for long enough to repeat in a menu. */
  repeat(dir: Dir): void;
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
  return Math.hypot(x, y) > DEAD_ZONE ? dominant(x, y) : null;
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Some embedding policies forbid gamepads.
    return [];
  }
}

/** Turns the changes between one look at the gamepads and the next into directions and actions. */
export class Gamepads {
  readonly #states = new Map<Device, PadState>();
  readonly #listener: PadListener;

  constructor(listener: PadListener) {
    this.#listener = listener;
  }

  listen(): void {
    const pads = connectedPads();
    setTimeout(() => this.listen(), pads.length > 0 ? POLL_MS : IDLE_POLL_MS);
    this.read(pads, performance.now());
  }

  read(pads: Gamepad[], nowMs: number): void {
    for (const pad of pads) this.#readPad(pad, nowMs);
    for (const device of this.#states.keys()) {
      if (pads.some(({ index }) => gamepadAt(index) === device)) continue;
      this.#states.delete(device);
      this.#listener.action('rewind', false);
      this.#listener.unplugged(device);
    }
  }

  /** Says again what is held, for actors that have just been put back at their starts. */
  repeatHeld(): void {
    for (const [device, { held }] of this.#states) {
      if (held !== null) this.#listener.direction(device, held, false);
    }
  }

  #readPad(pad: Gamepad, nowMs: number): void {
    const device = gamepadAt(pad.index);
    const state = this.#states.get(device) ?? { pressed: [], stick: null, repeatAtMs: 0, held: null };
    this.#states.set(device, state);
    const stick = stickDirection(pad.axes[0] ?? 0, pad.axes[1] ?? 0, state.stick);
    if (stick !== state.stick) this.#hold(device, state, stick, nowMs);
    state.stick = stick;

    pad.buttons.forEach(({ pressed }, button) => {
      if (pressed === (state.pressed[button] ?? false)) return;
      state.pressed[button] = pressed;
      if (button in ACTION_BUTTONS) this.#listener.action(ACTION_BUTTONS[button], pressed);
      else if (button in MENU_BUTTONS && pressed) this.#listener.button(device, MENU_BUTTONS[button]);
      else if (button in D_PAD && pressed) this.#hold(device, state, D_PAD[button], nowMs);
      else if (D_PAD[button] === state.held) this.#fallBack(device, state);
    });

    if (state.held !== null && nowMs >= state.repeatAtMs) {
      state.repeatAtMs = nowMs + REPEAT_MS;
      this.#listener.repeat(state.held);
    }
  }

  #hold(device: Device, state: PadState, dir: Dir | null, nowMs: number): void {
    state.held = dir;
    state.repeatAtMs = nowMs + FIRST_REPEAT_MS;
    if (dir !== null) this.#listener.direction(device, dir, true);
  }

  #fallBack(device: Device, state: PadState): void {
    state.held = Object.entries(D_PAD).find(([button]) => state.pressed[Number(button)])?.[1] ?? null;
    if (state.held !== null) this.#listener.direction(device, state.held, false);
  }
}
