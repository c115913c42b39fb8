import type { Dir } from '../maze/direction.ts';
import type { Frame } from './frame.ts';

export const TURN = 2 * Math.PI;
/** Steps of this angle spread any number of things evenly round a circle. */
export const GOLDEN_ANGLE = 2.39996;

/** A number from 0 to 1 that looks random, and is always the same for the same index. */
export const scattered = (index: number): number => Math.abs(Math.sin(index * 78.233 + 1) * 9631) % 1;

/** A direction as an angle anticlockwise from up. */
export const yawOf = (dir: Dir): number => (dir * TURN) / 4;

/** The shortest way to a difference, on a loop of this length. */
export const wrapped = (difference: number, loop: number): number =>
  difference - Math.round(difference / loop) * loop;

/** How much of a gap to close in this frame, at a rate per second that is the same on any display. */
export const catchUp = ({ elapsed, isCut }: Frame, rate: number): number =>
  isCut ? 1 : 1 - Math.exp(-rate * elapsed);

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** How far `value` has come from `start` to `end`, from 0 to 1. */
export const progress = (value: number, start: number, end: number): number =>
  clamp((value - start) / (end - start), 0, 1);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const smooth = (share: number): number => share * share * (3 - 2 * share);
