export const isUneaten = (pellets: Uint8Array, index: number): boolean =>
  (pellets[index >> 3] & (1 << (index & 7))) !== 0;

export function removePellet(pellets: Uint8Array, index: number): void {
  pellets[index >> 3] &= ~(1 << (index & 7));
}

export const allPellets = (count: number): Uint8Array => new Uint8Array((count + 7) >> 3).fill(0xff);
