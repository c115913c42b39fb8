import type { BufferGeometry } from 'three/webgpu';
import { GOLDEN_ANGLE, lerp, scattered } from '../easing.ts';
import { MeshBuilder } from '../mesh.ts';

const COUNT = 640;

/** The camera looks down, so the stars lie below the horizon, and thin out towards the depths. */
export function starGeometry(): BufferGeometry {
  const mesh = new MeshBuilder({ position: 3, star: 4 });
  for (let star = 0; star < COUNT; star++) {
    const dip = lerp(0.08, 1.3, (star / COUNT) ** 1.7);
    const bearing = star * GOLDEN_ANGLE + scattered(star);
    const [x, y, z] = [Math.sin(bearing) * Math.cos(dip), -Math.sin(dip), Math.cos(bearing) * Math.cos(dip)];
    const size = lerp(0.0028, 0.008, scattered(star + COUNT) ** 4);
    mesh.square((across, up) => mesh.vertex(x, y, z, across, up, size, scattered(star + 2 * COUNT)));
  }
  return mesh.build();
}
