import { catchUp, TURN, wrapped, yawOf } from '../easing.ts';
import { type Frame, followed } from '../frame.ts';
import { newPose, roomAcross, roomDown } from './pose.ts';

const PITCH = 0.68;
const DISTANCE = 11.4;
/** How far ahead of the actor it looks, in tiles. */
const LEAD = 2;
/** How quickly it swings round a corner, and how quickly it catches up with the actor, per second. */
const SWING = 13;
const TRAIL = 14;

/** Rides behind and above an actor, far higher than any wall. */
export class ShoulderCamera {
  readonly pose = { ...newPose(), pitch: PITCH, distance: DISTANCE };
  /** It came through a tunnel in this frame. */
  hasWrapped = false;
  #x = 0;
  #y = 0;
  /** The yaw chases this, which chases the actor's heading, so that a swing starts as gently as it ends. */
  #aim = 0;

  update(frame: Frame): void {
    const { pose } = this;
    const { width, height } = frame.board.maze;
    const actor = followed(frame);
    const pace = Math.max(frame.snapshot.speed, 1);

    // The gap is measured the short way round, so the camera goes through a tunnel with the actor.
    const behindX = wrapped(actor.x - this.#x, width);
    const behindY = wrapped(actor.y - this.#y, height);
    this.hasWrapped =
      !frame.isCut && Math.abs(actor.x - this.#x - behindX) + Math.abs(actor.y - this.#y - behindY) > 1;
    const lag = 1 - catchUp(frame, TRAIL * pace);
    this.#x = actor.x - behindX * lag;
    this.#y = actor.y - behindY * lag;

    const swing = catchUp(frame, SWING * pace);
    // The nudge settles which way a reversal goes, and sends a second reversal back the way the first came.
    const nudge = Math.sign(this.#aim - pose.yaw) * 0.01;
    this.#aim += (wrapped(yawOf(actor.dir) - this.#aim + nudge, TURN) - nudge) * swing;
    pose.yaw += (this.#aim - pose.yaw) * swing;

    pose.x = this.#x - Math.sin(pose.yaw) * LEAD;
    pose.y = this.#y - Math.cos(pose.yaw) * LEAD;
    pose.focalLength = Math.min(roomDown(frame.screen) * 1.02, roomAcross(frame.screen) * 1.15);
  }
}
