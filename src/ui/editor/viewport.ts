import type { Size } from '../../maze/corridors.ts';
import type { Spot } from '../../maze/maze.ts';
import { type Cell, clamp } from './edits.ts';

/** In CSS pixels. */
const LARGEST_CELL = 64;
/** The cursor is kept this many cells from the edge of the view. */
const LEAD = 1;

/** Which part of a maze a canvas shows. Its lengths are whole device pixels, so that cells stay crisp. */
export class Viewport {
  cell = 1;
  left = 0;
  top = 0;
  #room: Size = { width: 1, height: 1 };
  #maze: Size = { width: 1, height: 1 };
  /** The cell size before rounding, which lets a slow pinch add up. */
  #wanted = 1;

  /** Shows the whole maze whenever it or the room for it changes size. */
  fit(room: Size, maze: Size): void {
    const isSame = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
    if (isSame(room, this.#room) && isSame(maze, this.#maze)) return;
    this.#room = { width: room.width, height: room.height };
    this.#maze = maze;
    this.zoom(0);
  }

  zoom(factor: number, about: Spot = { x: this.#room.width / 2, y: this.#room.height / 2 }): void {
    const fitting = Math.min(this.#room.width / this.#maze.width, this.#room.height / this.#maze.height);
    const largest = LARGEST_CELL * devicePixelRatio;
    this.#wanted = clamp(this.#wanted * factor, clamp(fitting, 1, largest), largest);
    const growth = Math.floor(this.#wanted) / this.cell;
    this.cell = Math.floor(this.#wanted);
    this.pan((this.left - about.x) * (growth - 1), (this.top - about.y) * (growth - 1));
  }

  pan(right: number, down: number): void {
    const kept = (start: number, spare: number): number =>
      Math.round(spare >= 0 ? spare / 2 : clamp(start, spare, 0));
    this.left = kept(this.left + right, this.#room.width - this.#maze.width * this.cell);
    this.top = kept(this.top + down, this.#room.height - this.#maze.height * this.cell);
  }

  reveal({ x, y }: Cell): void {
    const needed = (start: number, room: number): number =>
      clamp(start, LEAD * this.cell, room - (LEAD + 1) * this.cell) - start;
    this.pan(
      needed(this.left + x * this.cell, this.#room.width),
      needed(this.top + y * this.cell, this.#room.height),
    );
  }

  /** It may be outside the maze. */
  cellAt({ x, y }: Spot): Cell {
    return { x: Math.floor((x - this.left) / this.cell), y: Math.floor((y - this.top) / this.cell) };
  }
}
