import { centreOf, type Maze } from '../../maze/maze.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import { shownColour } from '../actors/ghosts.ts';
import { roomAcross, roomDown } from '../cameras/pose.ts';
import { clamp, yawOf } from '../easing.ts';
import { drawFlatPellet, drawFlatWalls } from '../flat-maze.ts';
import { type Frame, followed } from '../frame.ts';
import { PACMAN_COLOUR, wallColour } from '../palette.ts';
import { PelletWatch } from '../pellet-watch.ts';
import { Sign } from './sign.ts';

const GAP = 12;
/** In CSS pixels. A maze that needs more room than the map has scrolls under it. */
const LEAST_TILE = 3.5;
/** The canvas's pixels along a tile, and at most along a side. */
const TILE_PIXELS = 12;
const MOST_PIXELS = 1536;

/** The maze from above, north up, for when the camera shows only a part of it. */
export class Minimap {
  readonly #box: Sign;
  readonly #sheet: Sign;
  readonly #canvas = document.createElement('canvas');
  readonly #ghosts: Sign[];
  readonly #pacman: Sign;
  #drawn: { maze: Maze; level: number; pellets: PelletWatch } | null = null;
  #laidOutFor: Frame['screen'] | null = null;
  #tile = 0;
  /** The size of the box, and where it is on the stage, in CSS pixels. */
  readonly #bounds = { left: 0, top: 0, width: 0, height: 0 };

  constructor(parent: Element) {
    this.#box = new Sign(parent, 'stage-minimap');
    this.#sheet = new Sign(this.#box.element, '');
    this.#sheet.element.append(this.#canvas);
    this.#ghosts = GHOST_NAMES.map(() => new Sign(this.#sheet.element, 'stage-blip'));
    this.#pacman = new Sign(this.#sheet.element, 'stage-blip pacman');
    this.#pacman.tint(PACMAN_COLOUR);
    this.#box.show(false);
  }

  update(frame: Frame, isShown: boolean): void {
    this.#box.show(isShown);
    if (!isShown) return;
    const { snapshot } = frame;
    const { maze } = frame.board;
    if (this.#drawn?.maze !== maze || this.#drawn.level !== snapshot.level) {
      this.#drawn = { maze, level: snapshot.level, pellets: this.#draw(maze, snapshot.level) };
      this.#laidOutFor = null;
    }
    if (this.#laidOutFor !== frame.screen) this.#layOut(frame);
    this.#drawn.pellets.update(snapshot.pellets);

    const bounds = this.#bounds;
    const tile = this.#tile;
    const centre = followed(frame);
    this.#sheet.move(
      scroll(centre.x * tile, bounds.width, maze.width * tile),
      scroll(centre.y * tile, bounds.height, maze.height * tile),
    );
    const { pacman } = snapshot;
    this.#pacman.move(pacman.x * tile, pacman.y * tile, -yawOf(pacman.dir));
    for (let index = 0; index < this.#ghosts.length; index++) {
      const ghost = snapshot.ghosts[index];
      const blip = this.#ghosts[index];
      blip.show(ghost !== undefined);
      if (!ghost) continue;
      blip.tint(ghost.mode === 'eaten' ? '#ffffff' : shownColour(frame, ghost));
      blip.move(ghost.x * tile, ghost.y * tile, 0, ghost.mode === 'eaten' ? 0.5 : 1);
    }
  }

  #draw(maze: Maze, level: number): PelletWatch {
    const scale = Math.min(TILE_PIXELS, Math.floor(MOST_PIXELS / Math.max(maze.width, maze.height)));
    Object.assign(this.#canvas, { width: maze.width * scale, height: maze.height * scale });
    // The hint keeps the canvas off the GPU, where a lost context would wipe it.
    const pen = this.#canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    pen.scale(scale, scale);
    drawFlatWalls(pen, maze, wallColour(level));
    return new PelletWatch(maze.pellets.length, (index, isThere) => {
      const { x, y } = centreOf(maze, maze.pellets[index]);
      if (isThere) drawFlatPellet(pen, maze, maze.pellets[index]);
      else pen.clearRect(x - 0.5, y - 0.5, 1, 1);
    });
  }

  #layOut({ screen, board: { maze } }: Frame): void {
    const side = Math.max(Math.min(roomAcross(screen), roomDown(screen)) * 0.27, 112);
    this.#laidOutFor = screen;
    this.#tile = Math.max(side / Math.max(maze.width, maze.height), LEAST_TILE);
    const [width, height] = [maze.width, maze.height].map((tiles) =>
      Math.round(Math.min(tiles * this.#tile, side)),
    );
    Object.assign(this.#bounds, {
      width,
      height,
      left: screen.width - screen.right - GAP - width,
      top: screen.height - screen.bottom - GAP - height,
    });
    for (const [name, pixels] of Object.entries(this.#bounds))
      this.#box.element.style.setProperty(name, `${pixels}px`);
    Object.assign(this.#sheet.element.style, {
      width: `${maze.width * this.#tile}px`,
      height: `${maze.height * this.#tile}px`,
    });
  }
}

/** How far to shift a sheet so that `place` is in the middle of a box, without showing past the sheet's ends. */
const scroll = (place: number, box: number, sheet: number): number => clamp(box / 2 - place, box - sheet, 0);
