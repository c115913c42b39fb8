import { isUneaten } from '../sim/pellets.ts';

type Listener = (index: number, isThere: boolean) => void;

/** Tells which pellets came or went since the last snapshot. At first none is there. */
export class PelletWatch {
  readonly #known: Uint8Array;
  readonly #count: number;
  readonly #changed: Listener;

  constructor(count: number, changed: Listener) {
    this.#known = new Uint8Array(Math.ceil(count / 8));
    this.#count = count;
    this.#changed = changed;
  }

  update(pellets: Uint8Array): void {
    const known = this.#known;
    for (let byte = 0; byte < known.length; byte++) {
      if (known[byte] === pellets[byte]) continue;
      for (let index = byte * 8; index < Math.min(byte * 8 + 8, this.#count); index++)
        if (isUneaten(known, index) !== isUneaten(pellets, index))
          this.#changed(index, isUneaten(pellets, index));
      known[byte] = pellets[byte];
    }
  }
}
