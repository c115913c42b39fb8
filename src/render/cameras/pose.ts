import type { Screen } from '../frame.ts';

/** A camera, by the place on the floor that it looks at. It cannot roll. */
export interface Pose {
  x: number;
  y: number;
  /** Anticlockwise from looking up the maze. */
  yaw: number;
  /** Down from level. */
  pitch: number;
  distance: number;
  /** How many CSS pixels one tile covers at a distance of one tile. */
  focalLength: number;
}

export const newPose = (): Pose => ({ x: 0, y: 0, yaw: 0, pitch: 0, distance: 1, focalLength: 1 });

const LEAST_ROOM = 60;

export const roomAcross = ({ width, left, right }: Screen): number =>
  Math.max(width - left - right, LEAST_ROOM);
export const roomDown = ({ height, top, bottom }: Screen): number =>
  Math.max(height - top - bottom, LEAST_ROOM);
