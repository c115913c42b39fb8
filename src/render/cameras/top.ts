import { catchUp, lerp, progress } from '../easing.ts';
import { type Frame, followed } from '../frame.ts';
import { newPose, roomAcross, roomDown } from './pose.ts';

const PITCH = 1.03;
const [SIN, COS] = [Math.sin(PITCH), Math.cos(PITCH)];
/** Tiles shown beyond the maze on each side. */
const MARGIN = 1.2;
/** And this many more beyond its far edge, which actors in the top row stand in front of. */
const HEADROOM = 1;
/** A maze is too large to read if it has more tiles than this along a side, and they get fewer pixels than that. */
const LARGE_SIDE = 40;
const LEAST_TILE_PIXELS = 11;
/** How many tiles show along the window's shorter side on such a maze. */
const FOLLOWED_TILES = 27;

/** Keeps a view of `reach` tiles to each side inside a maze of this `size`. */
const within = (place: number, reach: number, size: number): number =>
  2 * reach >= size ? size / 2 : lerp(reach, size - reach, progress(place, reach, size - reach));

/** Looks down on the whole maze, or follows an actor across one too large to read. */
export class TopCamera {
  readonly pose = { ...newPose(), pitch: PITCH };
  showsAll = true;

  update(frame: Frame): void {
    const { pose } = this;
    const { width, height } = frame.board.maze;
    const across = roomAcross(frame.screen);
    const down = roomDown(frame.screen);
    const wide = width + 2 * MARGIN;
    const deep = height + 2 * MARGIN + HEADROOM;
    pose.focalLength = 2.4 * Math.max(down, Math.min(across, (down * wide) / deep) / 2);

    // The slope of the rays to the board's near and far edges, at which either its depth or its near edge just fits.
    const side = across / 2 / pose.focalLength;
    const slope = Math.min(down / 2 / pose.focalLength, (side * deep * SIN) / (wide + side * deep * COS));
    const distance = (deep * (SIN ** 2 - (slope * COS) ** 2)) / (2 * slope * SIN);
    const isLegible =
      Math.max(width, height) <= LARGE_SIDE || pose.focalLength / distance >= LEAST_TILE_PIXELS;
    const showedAll = this.showsAll;
    const tilePixels = Math.max(Math.min(across, down) / FOLLOWED_TILES, LEAST_TILE_PIXELS * 1.3);
    this.showsAll = isLegible || frame.wholeMaze;
    if (this.showsAll) {
      pose.distance = distance;
      pose.x = width / 2;
      pose.y = (height - HEADROOM) / 2 + (deep * slope * COS) / (2 * SIN);
      return;
    }

    const actor = frame.watched ?? followed(frame);
    const x = within(actor.x, across / 2 / tilePixels - 3 * MARGIN, width);
    const y = within(actor.y, down / 2 / tilePixels - MARGIN, height);
    const hasJumped = showedAll || Math.abs(x - pose.x) + Math.abs(y - pose.y) > FOLLOWED_TILES / 3;
    const share = hasJumped ? 1 : catchUp(frame, 5 * Math.max(frame.snapshot.speed, 1));
    pose.distance = pose.focalLength / tilePixels;
    pose.x = lerp(pose.x, x, share);
    pose.y = lerp(pose.y, y, share);
  }
}
