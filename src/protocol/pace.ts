/** A fast game runs several ticks for each snapshot, so that the page gets 60 to 120 a second. */
export const ticksPerSnapshot = (speed: number): number => Math.max(1, Math.floor(speed));
