import { ghostMaterial } from '../../../shaders/ghost.ts';
import { silhouetteMaterial } from '../../../shaders/silhouette.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import type { GhostView } from '../../sim/view.ts';
import { rgb } from '../colour.ts';
import { catchUp, lerp, progress, yawOf } from '../easing.ts';
import { colourOf, type Frame } from '../frame.ts';
import { GHOST_BODY, HEADGEAR } from '../models/ghost.ts';
import { modelOf } from '../models/model.ts';
import { FRIGHTENED_COLOUR } from '../palette.ts';
import { Crowd, Stance } from './crowd.ts';
import { FOLD_START } from './pacman.ts';
import { FLOOR, type Studio } from './studio.ts';

const RADIUS = 0.71;
const HOVER = 0.86;
/** A ghost turns too little to show its back. */
const LEAST_FACING = -0.3;
const FLASH_COLOUR = '#eef0ff';

/** Ghosts shrink away while Pac-Man dies and while the maze flashes. */
function presence({ snapshot: { phase, phaseTicks } }: Frame): number {
  if (phase === 'dying') return 1 - progress(phaseTicks, FOLD_START - 10, FOLD_START);
  if (phase === 'cleared') return 1 - progress(phaseTicks, 0, 15);
  return phase === 'won' ? 0 : 1;
}

/** The colour that a ghost shows now, as CSS hex. */
export function shownColour(frame: Frame, ghost: GhostView): string {
  if (!ghost.frightened) return colourOf(frame, ghost.name);
  return frame.isWarning ? FLASH_COLOUR : FRIGHTENED_COLOUR;
}

export class Ghosts {
  readonly crowd = new Crowd(modelOf([GHOST_BODY, ...HEADGEAR], LEAST_FACING), ghostMaterial(), 8);
  readonly silhouettes = new Crowd(modelOf([GHOST_BODY], LEAST_FACING), silhouetteMaterial(), 8);
  readonly #stances = GHOST_NAMES.map(() => Object.assign(new Stance(), { sideways: 0 }));

  update(frame: Frame, studio: Studio): void {
    const size = presence(frame);
    if (size > 0) for (const ghost of frame.snapshot.ghosts) this.#draw(frame, studio, ghost, size);
    this.crowd.finish();
    this.silhouettes.finish();
  }

  #draw(frame: Frame, studio: Studio, ghost: GhostView, size: number): void {
    const { board, look, clock } = frame;
    const { pose, closeness } = studio.rig;
    const id = GHOST_NAMES.indexOf(ghost.name);
    const stance = this.#stances[id];
    const { spot, tint, mood, state } = stance;
    const isEaten = ghost.mode === 'eaten';
    const ease = catchUp(frame, 16);

    // A ghost always shows the camera its face, and turns and leans only part of the way to where it goes.
    stance.sideways = lerp(stance.sideways, -Math.sin(yawOf(ghost.dir) - pose.yaw), ease);
    stance.face(0.24, stance.sideways * 0.26, stance.sideways * -0.07);
    const bob = look.reducedMotion ? 0 : Math.sin(clock * 4 + id * 1.9) * 0.05;
    spot.set(ghost.x, HOVER + bob, ghost.y, RADIUS * size);

    const gaze = yawOf(ghost.look) - pose.yaw;
    mood.x = lerp(mood.x, -Math.sin(gaze), ease);
    mood.y = lerp(mood.y, Math.cos(gaze), ease);
    mood.z = lerp(mood.z, ghost.mode === 'chase' || ghost.mode === 'steered' ? 1 : 0, ease);
    mood.w = Number(ghost.frightened);
    const colour = shownColour(frame, ghost);
    const { x: red, y: green, z: blue } = rgb(colour);
    tint.set(red, green, blue, id);
    state.set(Number(isEaten), Number(ghost.harmless), Number(frame.isWarning), 0);

    if (closeness > 0 && studio.rig.seesFigure(spot)) this.silhouettes.add(stance);
    this.crowd.addActor(stance, board.maze, studio.rig);
    if (isEaten) studio.floor.glow('#9db4ff', 0.3).dot(ghost.x, ghost.y, FLOOR, 1);
    else studio.shine(ghost, colour, size * (ghost.harmless ? 0.3 : 1));
    if (board.rules.steered.includes(ghost.name)) drawPlayerMark(frame, studio, ghost, size);
  }
}

/** A ring under a player's ghost and a pointer over it, in its own colour even while it is blue. */
function drawPlayerMark(frame: Frame, { floor, air }: Studio, { x, y, name }: GhostView, size: number): void {
  const colour = colourOf(frame, name);
  floor.paint(colour, size).arc(x, y, FLOOR, 0.95, 0.09, 24);
  const rise = 1.55 + (frame.look.reducedMotion ? 0 : Math.sin(frame.clock * 5) * 0.07);
  const [atX, atY, height] = [x + air.up.x * rise, y + air.up.z * rise, HOVER + air.up.y * rise];
  air.paint('#ffffff', size).arc(atX, atY, height, 0.27, 0.2, 3, -Math.PI / 2);
  air.paint(colour, size, 4).arc(atX, atY, height, 0.13, 0.2, 3, -Math.PI / 2);
}
