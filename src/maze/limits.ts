/** The most cells across or down. */
export const MAX_SIDE = 256;
export const MAX_GHOSTS = 4;
export const MAX_NAME_LENGTH = 60;
export const MAX_BYTES = 1 << 20;
export const TOO_MANY_BYTES = 'A maze file can be at most 1 MB, and this one is larger.';
export const ARCADE_SIZE = { width: 28, height: 31 } as const;
export const SMALLEST_GENERATED = { width: 19, height: 21 } as const;
