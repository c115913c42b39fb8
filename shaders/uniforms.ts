import { renderGroup, uniform } from 'three/tsl';
import { Vector2, Vector3 } from 'three/webgpu';

// The world is measured in tiles: x runs along a row, z down a column, and y up from the floor.

/** Seconds, standing still while the game is paused. */
export const clock = uniform(0).setGroup(renderGroup);
/** The colour of this level's neon. */
export const hue = uniform(new Vector3()).setGroup(renderGroup);
export const mazeSize = uniform(new Vector2()).setGroup(renderGroup);
/** 0 from above, 1 over the shoulder. */
export const closeness = uniform(0).setGroup(renderGroup);

/** The light that each actor throws on the walls. Its place is (x, z). */
export const lamps = Array.from({ length: 5 }, () => ({
  place: uniform(new Vector2()).setGroup(renderGroup),
  colour: uniform(new Vector3()).setGroup(renderGroup),
}));
