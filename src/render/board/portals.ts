import type { BufferGeometry } from 'three/webgpu';
import { PORTAL_OFFSET, PORTAL_RADIUS } from '../../../shaders/portal.ts';
import { DX, DY } from '../../maze/direction.ts';
import type { Mouth } from '../footprint.ts';
import { MeshBuilder } from '../mesh.ts';

const CENTRE_HEIGHT = 0.8;

/** A square across each tunnel mouth, stretched where the mouth is wide. */
export function portalGeometry(mouths: Mouth[]): BufferGeometry {
  const mesh = new MeshBuilder({ position: 3, shape: 3, outwards: 2 });
  for (const { dir, from, to } of mouths) {
    const [outX, outY] = [DX[dir], DY[dir]];
    const x = (from.column + to.column + 1) / 2 + outX * (0.5 + PORTAL_OFFSET);
    const y = (from.row + to.row + 1) / 2 + outY * (0.5 + PORTAL_OFFSET);
    const straight = (to.column - from.column + to.row - from.row) / 2 / PORTAL_RADIUS;
    const corner = (side: number, up: number): number => {
      const along = side * (straight + 1);
      const reach = along * PORTAL_RADIUS;
      return mesh.vertex(x + outY * reach, CENTRE_HEIGHT, y - outX * reach, along, up, straight, outX, outY);
    };
    mesh.square(corner);
  }
  // A maze without tunnels still draws a speck, so that the material is ready for the next maze.
  if (mouths.length === 0) mesh.triangle(mesh.vertex(), 0, 0);
  return mesh.build();
}
