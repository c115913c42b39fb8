import { DIR_NAMES, DIRS, type Dir } from '../maze/direction.ts';
import { ACTIONS, type Action, type Bindings, KEY_SETS } from './keys.ts';
import { BOUND_KEYS, type Device, type Listener } from './player.ts';

interface Press {
  device: Device;
  dir: Dir;
}

export interface KeyHandler {
  down(): void;
  up?(): void;
}

/** The direction of a key that belongs to one of the key sets. */
export function inKeySet(code: string): Press | undefined {
  for (const [device, codes] of Object.entries(KEY_SETS)) {
    // Many hands expect 2 rather than 5 to be the number pad's down.
    const dir = codes.indexOf(code === 'Numpad2' ? 'Numpad5' : code);
    if (dir >= 0) return { device, dir: dir as Dir };
  }
  return undefined;
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])');

/** Turns keys into directions and actions, and remembers which are held. */
export class Keyboard {
  /** The key sets that players have claimed. They come before the bound keys. */
  claimed: Device[] = [];
  readonly extraKeys = new Map<string, KeyHandler>();
  /** Oldest first. */
  readonly #steering = new Map<string, Press>();
  readonly #releases = new Map<string, () => void>();
  readonly #listener: Listener;
  readonly #bindings: () => Bindings;

  constructor(listener: Listener, bindings: () => Bindings) {
    this.#listener = listener;
    this.#bindings = bindings;
  }

  directionOf(code: string): Press | undefined {
    const press = inKeySet(code);
    if (press && this.claimed.includes(press.device)) return press;
    const dir = DIRS.find((each) => this.#bindings()[DIR_NAMES[each]].includes(code));
    return dir === undefined ? undefined : { device: BOUND_KEYS, dir };
  }

  /** Says whether the key means anything. A key that repeats while it is held does nothing more. */
  press(code: string, repeat: boolean): boolean {
    // On-screen keyboards send no code, which would match every free slot.
    if (!code) return false;
    const press = this.directionOf(code);
    const handler = press ? this.#steerer(code, press) : this.#handlerOf(code);
    if (handler && !repeat) {
      if (handler.up) this.#releases.set(code, handler.up);
      handler.down();
    }
    return handler !== undefined;
  }

  release(code: string): void {
    this.#releases.get(code)?.();
    this.#releases.delete(code);
  }

  /** Keys that are let go in another window send no event. */
  releaseAll(): void {
    this.#steering.clear();
    for (const code of this.#releases.keys()) this.release(code);
  }

  /** Says again what is held, for actors that have just been put back at their starts. */
  repeatHeld(): void {
    for (const { device, dir } of this.#steering.values()) this.#listener.direction(device, dir, false);
  }

  #handlerOf(code: string): KeyHandler | undefined {
    const action: Action | undefined = ACTIONS.find((each) => this.#bindings()[each].includes(code));
    if (!action) return this.extraKeys.get(code);
    return {
      down: () => this.#listener.action(action, true),
      up: () => this.#listener.action(action, false),
    };
  }

  #steerer(code: string, press: Press): KeyHandler {
    const newest = (): Press | undefined =>
      [...this.#steering.values()].findLast(({ device }) => device === press.device);
    return {
      down: () => {
        this.#steering.delete(code);
        this.#steering.set(code, press);
        this.#listener.direction(press.device, press.dir, true);
      },
      up: () => {
        const counted = newest() === press;
        this.#steering.delete(code);
        const fallback = newest();
        if (counted && fallback) this.#listener.direction(fallback.device, fallback.dir, false);
      },
    };
  }
}
