/** Numbered anticlockwise from up, which is also the order in which ghosts break ties. */
export type Dir = 0 | 1 | 2 | 3;

export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;

export const DIRS: readonly Dir[] = [UP, LEFT, DOWN, RIGHT];
export const DIR_NAMES = ['up', 'left', 'down', 'right'] as const;
export const DX: readonly number[] = [0, -1, 0, 1];
export const DY: readonly number[] = [-1, 0, 1, 0];

export const leftOf = (dir: Dir): Dir => ((dir + 1) & 3) as Dir;
export const opposite = (dir: Dir): Dir => (dir ^ 2) as Dir;
export const rightOf = (dir: Dir): Dir => ((dir + 3) & 3) as Dir;
export const isHorizontal = (dir: Dir): boolean => (dir & 1) === 1;

/** A set of directions: bit `1 << dir` for each member. */
export type Exits = number;

export const has = (exits: Exits, dir: Dir): boolean => (exits & (1 << dir)) !== 0;
export const without = (exits: Exits, dir: Dir): Exits => exits & ~(1 << dir);
export const countOf = (exits: Exits): number =>
  (exits & 1) + ((exits >> 1) & 1) + ((exits >> 2) & 1) + (exits >> 3);
/** The first member of a set that is not empty. */
export const firstOf = (exits: Exits): Dir => (31 - Math.clz32(exits & -exits)) as Dir;
