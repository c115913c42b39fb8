import { Vector3 } from 'three/webgpu';

const parsed = new Map<string, Vector3>();

/** The display values of a CSS hex colour, from 0 to 1. The result is shared, so leave it as it is. */
export function rgb(hex: string): Vector3 {
  let colour = parsed.get(hex);
  if (!colour) {
    const bits = Number.parseInt(hex.slice(1), 16);
    colour = new Vector3(bits >> 16, (bits >> 8) & 255, bits & 255).divideScalar(255);
    parsed.set(hex, colour);
  }
  return colour;
}
