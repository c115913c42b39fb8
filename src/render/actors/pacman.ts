import { pacmanMaterial } from '../../../shaders/pacman.ts';
import { DYING_TICKS, seconds } from '../../sim/units.ts';
import { catchUp, lerp, progress, smooth, TURN, wrapped, yawOf } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { ball, modelOf } from '../models/model.ts';
import { PACMAN_COLOUR, SHIELD_COLOUR } from '../palette.ts';
import { drawSparks } from '../sparks.ts';
import { Crowd, Stance } from './crowd.ts';
import { FLOOR, type Studio } from './studio.ts';

const RADIUS = 0.76;
/** The light that he throws. Dim yellow would look olive. */
const AMBER = '#ff9c10';
/** Half the angle of his mouth: at its widest, and when he stands still. */
const WIDE_OPEN = 0.78;
const AT_REST = 0.55;
const CHIN = 0.42;
const TILES_PER_CHOMP = 2;
/** The ticks of a death at which he starts to fold away, and is gone. */
export const FOLD_START = DYING_TICKS * 0.2;
const FOLD_END = DYING_TICKS * 0.64;
const SHIELD_WARNING = seconds(2.5);

export class Pacman {
  readonly crowd = new Crowd(
    modelOf([{ shape: ball(1, 1, 28), colour: PACMAN_COLOUR }]),
    pacmanMaterial(),
    2,
  );
  readonly #stance = new Stance();
  #x = 0;
  #y = 0;
  #yaw = 0;
  #travelled = 0;
  #stillness = 1;

  update(frame: Frame, studio: Studio): void {
    const { snapshot, board, look, clock } = frame;
    const { pacman, phase, phaseTicks } = snapshot;
    const { pose } = studio.rig;
    const dead = phase === 'lost' ? DYING_TICKS : phase === 'dying' ? phaseTicks : 0;
    const fold = smooth(progress(dead, FOLD_START, FOLD_END));

    const step = Math.hypot(
      wrapped(pacman.x - this.#x, board.maze.width),
      wrapped(pacman.y - this.#y, board.maze.height),
    );
    this.#x = pacman.x;
    this.#y = pacman.y;
    if (!frame.isCut) this.#travelled += step;
    const isRunning = phase === 'playing' && pacman.moving;
    this.#stillness = lerp(this.#stillness, isRunning ? 0 : 1, catchUp(frame, 14));
    const bite = Math.cos((this.#travelled * Math.PI) / TILES_PER_CHOMP) ** 4;
    const chomp = lerp(WIDE_OPEN, 0.08, bite);
    const heading = dead > FOLD_START / 2 ? pose.yaw : yawOf(pacman.dir);
    this.#yaw += wrapped(heading - this.#yaw, TURN) * catchUp(frame, dead > 0 ? 10 : 30);

    const cheers = (phase === 'cleared' || phase === 'won') && !look.reducedMotion;
    const hop = cheers ? Math.abs(Math.sin(clock * 6)) * 0.7 : 0;
    if (fold < 1) {
      const stance = this.#stance;
      stance.spot.set(pacman.x, RADIUS + hop + fold * 0.4, pacman.y, RADIUS);
      stance.mood.x = lerp(lerp(chomp, AT_REST, this.#stillness), Math.PI, fold);
      // His jaws' hinge points almost at the eye, and he lifts his chin, so that the inside of his mouth always shows.
      stance.face(TURN / 4 + CHIN * (1 - fold), 0, this.#yaw - pose.yaw, 'ZYX');
      this.crowd.addActor(stance, board.maze, studio.rig);
    }
    this.crowd.finish();
    studio.shine(pacman, AMBER, 0.9 * (1 - fold));
    if (dead > 0) drawDeath(frame, studio, dead);
    else if (snapshot.shieldTicksLeft > 0) drawShield(frame, studio);
  }
}

function drawDeath({ snapshot }: Frame, studio: Studio, ticks: number): void {
  const { pacman } = snapshot;
  drawSparks(studio.air, pacman, PACMAN_COLOUR, 14, 1.7, progress(ticks, FOLD_START + 12, FOLD_END + 10));
  const burst = progress(ticks, FOLD_END - 5, DYING_TICKS - 4);
  drawSparks(studio.air, pacman, PACMAN_COLOUR, 44, 3.6, burst);
  if (burst > 0)
    studio.floor
      .glow(AMBER, (1 - burst) ** 2)
      .arc(pacman.x, pacman.y, FLOOR, 0.3 + 4 * Math.sqrt(burst), 0.25);
}

/** A bubble in a turning hexagon, with a ring that runs down. Near the end it turns amber and throbs. */
function drawShield({ snapshot, board, look, clock }: Frame, { air, floor }: Studio): void {
  const { x, y } = snapshot.pacman;
  const left = snapshot.shieldTicksLeft;
  const isEnding = left < SHIELD_WARNING;
  const colour = isEnding ? '#ff8a2a' : SHIELD_COLOUR;
  const strength = isEnding && !look.reducedMotion ? 0.65 + 0.35 * Math.cos(clock * TURN * 2.5) : 1;
  floor.glow(colour, 0.4 * strength).dot(x, y, FLOOR, 2.3);

  air.glow(colour, 0.5 * strength).arc(x, y, RADIUS, 0.98, 0.24, 24);
  air.paint(colour, strength).arc(x, y, RADIUS, 1.2, 0.07, 6, look.reducedMotion ? 0 : clock);
  air
    .paint('#ffffff', 0.9)
    .arc(x, y, RADIUS, 0.9, 0.05, 24, TURN / 4, (TURN * left) / board.rules.shieldTicks);
}
