import { DX, DY } from '../maze/direction.ts';
import { columnOf, rowOf } from '../maze/maze.ts';
import type { GameEvent } from '../protocol/messages.ts';
import type { EventKind } from '../sim/events.ts';
import { FLOOR, type Studio } from './actors/studio.ts';
import type { Door } from './doors.ts';
import { FLASH_GAP_SECONDS } from './flashes.ts';
import { type Frame, followed } from './frame.ts';
import { DOOR_COLOUR, DOT_COLOUR, PACMAN_COLOUR, POWER_UP_COLOURS } from './palette.ts';
import { drawSparks } from './sparks.ts';

/** Sparks that fly as far as `reach`, and a ring that crosses the floor as far as `ring`, in tiles. */
interface Burst {
  colour: string;
  seconds: number;
  sparks: number;
  reach: number;
  ring: number;
}

const BURSTS: Partial<Record<EventKind, Burst>> = {
  dot: { colour: DOT_COLOUR, seconds: 0.3, sparks: 3, reach: 0.9, ring: 0 },
  energizer: { colour: '#ffc890', seconds: 1.1, sparks: 18, reach: 2.4, ring: 13 },
  power: { colour: POWER_UP_COLOURS.power, seconds: 1.1, sparks: 18, reach: 2.4, ring: 13 },
  health: { colour: POWER_UP_COLOURS.health, seconds: 0.7, sparks: 16, reach: 2, ring: 2.5 },
  shield: { colour: POWER_UP_COLOURS.shield, seconds: 0.7, sparks: 16, reach: 2, ring: 4 },
  fruitShown: { colour: '#ffb0a0', seconds: 0.7, sparks: 8, reach: 1.4, ring: 2.5 },
  fruit: { colour: '#ff7a8a', seconds: 0.8, sparks: 20, reach: 2.2, ring: 2.5 },
  ghostEaten: { colour: '#6f9bff', seconds: 0.9, sparks: 28, reach: 2.8, ring: 3.5 },
  revived: { colour: '#c9d6ff', seconds: 0.6, sparks: 8, reach: 1.3, ring: 1.8 },
  sentBack: { colour: '#c9d6ff', seconds: 0.6, sparks: 8, reach: 1.3, ring: 2.5 },
  extraLife: { colour: '#7dff8a', seconds: 1.1, sparks: 24, reach: 3, ring: 5 },
  caught: { colour: '#ff4a4a', seconds: 0.45, sparks: 10, reach: 1.6, ring: 2.5 },
  cleared: { colour: PACMAN_COLOUR, seconds: 1.6, sparks: 56, reach: 6, ring: 24 },
};
const MOST_AT_ONCE = 12;
/** A ring wider than this counts as a large flash. */
const LARGE_RING = 6;

/** The short-lived sparks and rings that events set off. */
export class Effects {
  readonly #live: { event: GameEvent; burst: Burst; age: number }[] = [];

  show(event: GameEvent): void {
    const burst = BURSTS[event.kind];
    const room = event.kind === 'dot' ? MOST_AT_ONCE / 2 : MOST_AT_ONCE;
    if (!burst || this.#live.length >= room || (burst.ring > LARGE_RING && this.#hasJustFlashed())) return;
    this.#live.push({ event, burst, age: 0 });
  }

  #hasJustFlashed(): boolean {
    return this.#live.some(
      ({ burst, age }) => burst.ring > LARGE_RING && age * burst.seconds < FLASH_GAP_SECONDS,
    );
  }

  update({ elapsed, look }: Frame, { air, floor }: Studio): void {
    for (let index = this.#live.length - 1; index >= 0; index--) {
      const effect = this.#live[index];
      const { event, burst } = effect;
      effect.age += elapsed / burst.seconds;
      const left = 1 - effect.age;
      if (left <= 0) {
        this.#live.splice(index, 1);
        continue;
      }
      drawSparks(air, event, burst.colour, burst.sparks, burst.reach, effect.age);
      if (burst.ring === 0) continue;
      const size = (look.reducedMotion ? Math.min(burst.ring, 2) : burst.ring) * (1 - left * left);
      floor
        .glow(burst.colour, left * 0.35)
        .arc(event.x, event.y, FLOOR, size * 0.94, Math.min(size * 0.2, 0.7), 40);
      floor.glow(burst.colour, left * 1.2).arc(event.x, event.y, FLOOR, size, 0.14, 40);
    }
  }
}

/** The house's door: a pink beam that hums. */
export function drawDoors(doors: Door[], { clock }: Frame, { air, floor }: Studio): void {
  const hum = 0.9 + 0.1 * Math.sin(clock * 5);
  for (const { from, to } of doors) {
    floor.glow(DOOR_COLOUR, 0.3 * hum).join(from, to, FLOOR, 0.9);
    air.glow(DOOR_COLOUR, 0.75 * hum).join(from, to, 0.5, 0.26);
    air.paint('#ffb8ea', 1).join(from, to, 0.5, 0.065);
  }
}

/** Arrows on the floor where the followed actor will take the turns that its player has asked for. */
export function drawQueuedTurns(frame: Frame, { floor, rig }: Studio): void {
  if (rig.closeness === 0 || frame.snapshot.phase === 'dying') return;
  const { maze } = frame.board;
  let strength = rig.closeness;
  for (const { tile, dir } of followed(frame).turns) {
    const x = columnOf(maze, tile) + 0.5;
    const y = rowOf(maze, tile) + 0.5;
    floor.glow('#5cffc8', 0.3 * strength).dot(x, y, FLOOR, 1.2);
    for (let arrow = 0; arrow < 3; arrow++) {
      const tip = arrow * 0.5;
      const pulse = frame.look.reducedMotion ? 1 : 0.8 + 0.2 * Math.sin(frame.clock * 9 - arrow * 1.6);
      floor
        .paint('#8dffdc', strength * pulse, 3)
        .chevron(x + DX[dir] * tip, y + DY[dir] * tip, 0.3, DX[dir], DY[dir], 0.36, 0.095);
    }
    strength *= 0.6;
  }
}
