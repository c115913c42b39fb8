import type { Maze } from '../maze/maze.ts';
import { TICKS_PER_SECOND } from '../sim/units.ts';
import type { ActorView, GhostView } from '../sim/view.ts';
import type { Snapshot } from './messages.ts';
import { ticksPerSnapshot } from './pace.ts';

const KEPT = 3;
/** How far the picture trails the newest snapshot, and how slowly it corrects itself, in snapshots. */
const LAG = 0.75;
const EASING = 12;
/** Nobody walks this far in a tick. */
const LEAP_TILES = 0.5;

/** The shorter way across a maze that wraps. */
const across = (from: number, to: number, size: number): number =>
  to - from - Math.round((to - from) / size) * size;

/** Turns snapshots, which come at the game's rate, into smooth frames at the display's. */
export class Tween {
  readonly #recent: Snapshot[] = [];
  /** The tick on show. It runs by the display's clock, so uneven arrivals do not shake the picture. */
  #clock = 0;
  #lastMs = 0;
  readonly #frame = {} as Snapshot;
  readonly #pacman = {} as ActorView;
  readonly #ghosts: GhostView[] = [];

  add(snapshot: Snapshot): void {
    const recent = this.#recent;
    const last = recent.at(-1);
    if (last && (snapshot.cut !== last.cut || snapshot.tick < last.tick)) recent.length = 0;
    else if (snapshot.tick === last?.tick) recent.pop();
    if (recent.push(snapshot) > KEPT) recent.shift();
  }

  /** The game at this instant, with fractions in `tick` and `phaseTicks`. The next call reuses the object. */
  frame(nowMs: number, maze: Maze): Snapshot {
    const recent = this.#recent;
    this.#runClock(nowMs);
    let index = 0;
    while (recent[index].tick < this.#clock) index++;
    const to = recent[index];
    const from = recent[Math.max(0, index - 1)];
    const ticks = to.tick - from.tick;
    const behind = to.tick - this.#clock;

    const blend = <View extends ActorView>(shown: View, before: View, after: View): View => {
      Object.assign(shown, after);
      const x = across(before.x, after.x, maze.width);
      const y = across(before.y, after.y, maze.height);
      if (behind === 0 || Math.max(Math.abs(x), Math.abs(y)) > ticks * LEAP_TILES) return shown;
      shown.x = (after.x - (x * behind) / ticks + maze.width) % maze.width;
      shown.y = (after.y - (y * behind) / ticks + maze.height) % maze.height;
      return shown;
    };

    const frame = Object.assign(this.#frame, to);
    frame.tick = this.#clock;
    frame.phaseTicks = Math.max(0, to.phaseTicks - behind);
    frame.pacman = blend(this.#pacman, from.pacman, to.pacman);
    frame.ghosts = this.#ghosts;
    frame.ghosts.length = to.ghosts.length;
    for (let at = 0; at < to.ghosts.length; at++) {
      frame.ghosts[at] = blend(frame.ghosts[at] ?? {}, from.ghosts[at], to.ghosts[at]);
    }
    return frame;
  }

  #runClock(nowMs: number): void {
    const recent = this.#recent;
    const { tick, speed, paused } = recent[recent.length - 1];
    const passed = (Math.max(0, nowMs - this.#lastMs) / 1000) * TICKS_PER_SECOND * speed;
    const stride = ticksPerSnapshot(speed);
    const ahead = this.#clock + passed;
    const aim = paused ? tick : tick - LAG * stride;
    const pulled = ahead + (aim - ahead) * (1 - Math.exp(-passed / stride / EASING));
    this.#clock = Math.max(recent[0].tick, Math.min(pulled, tick));
    this.#lastMs = nowMs;
  }
}
