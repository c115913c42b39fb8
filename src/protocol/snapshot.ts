import { DIRS } from '../maze/direction.ts';
import { MAX_SIDE } from '../maze/limits.ts';
import { FRUITS, GHOST_MODES, GHOST_NAMES, PHASES, POWER_UPS } from '../sim/names.ts';
import { TILE } from '../sim/units.ts';
import { bytes, flag, fraction, list, nullable, oneOf, record, whole } from './fields.ts';
import type { Snapshot, Timers } from './messages.ts';

const dir = oneOf(DIRS);
const spot = { x: fraction(TILE), y: fraction(TILE) };
const actor = { ...spot, dir, moving: flag, turns: list(record({ tile: whole, dir })) };

const LAYOUT = record<Snapshot>({
  tick: whole,
  phase: oneOf(PHASES),
  phaseTicks: whole,
  level: whole,
  score: whole,
  lives: whole,
  dotsLeft: whole,
  frozen: flag,
  frightTicksLeft: whole,
  frightTicks: whole,
  flash: flag,
  shieldTicksLeft: whole,
  pacman: record(actor),
  ghosts: list(
    record({
      ...actor,
      name: oneOf(GHOST_NAMES),
      mode: oneOf(GHOST_MODES),
      look: dir,
      frightened: flag,
      harmless: flag,
    }),
  ),
  fruit: nullable(record({ ...spot, kind: oneOf(FRUITS) })),
  powerUps: list(record({ kind: oneOf(POWER_UPS), tile: whole })),
  pellets: bytes,
  timers: record<Timers>({
    mode: oneOf(['scatter', 'chase'] as const),
    waveTicksLeft: nullable(whole),
    releaseTicksLeft: whole,
    sharedCount: flag,
    release: list(record({ dots: whole, limit: whole })),
    elroy: whole,
  }),
  paused: flag,
  countdown: whole,
  speed: fraction(1000),
  cut: whole,
  lastTick: whole,
  watching: flag,
  piloted: flag,
  ranked: flag,
});

/** A bit for each cell of the largest maze, and ample room for the rest. */
const scratch = new Uint8Array((MAX_SIDE * MAX_SIDE) / 8 + 1024);

export function encodeSnapshot(snapshot: Snapshot): ArrayBuffer {
  const cursor = { bytes: scratch, at: 0 };
  LAYOUT.write(cursor, snapshot);
  return scratch.buffer.slice(0, cursor.at);
}

export const decodeSnapshot = (buffer: ArrayBuffer): Snapshot =>
  LAYOUT.read({ bytes: new Uint8Array(buffer), at: 0 });
