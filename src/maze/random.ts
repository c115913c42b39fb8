/** Anything that carries a generator's 32 bits. Every value is a good seed. */
export interface Dice {
  rng: number;
}

/** A whole number from 0 to `sides - 1`: a Weyl sequence through MurmurHash3's finaliser. */
export function roll(dice: Dice, sides: number): number {
  dice.rng = (dice.rng + 0x9e3779b9) | 0;
  let bits = Math.imul(dice.rng ^ (dice.rng >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 2) % sides;
}
