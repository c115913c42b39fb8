import { cheapest } from './corridors.ts';
import { DIRS, DX, DY } from './direction.ts';
import type { Lattice } from './lattice.ts';
import { type Dice, roll } from './random.ts';

type Plot = readonly [column: number, row: number];
type Shape = readonly Plot[];

/** Plots that belong to the outer wall. */
export const BORDER = 0;
const FREE = -1;
const LARGEST_BLOCK = 4;

/** Each picture is listed as often as it should be drawn. A shape's first plot is at 0,0. */
function shapes(weights: Record<string, number>): Shape[] {
  return Object.entries(weights).flatMap(([picture, weight]) => {
    const plots = picture
      .split('/')
      .flatMap((line, row) =>
        [...line].flatMap((mark, column): Plot[] => (mark === '#' ? [[column, row]] : [])),
      );
    return Array(weight).fill(plots.map(([column, row]) => [column - plots[0][0], row]));
  });
}

/** Bars, Ls and Ts, as in the arcade. */
const SIDE_SHAPES = shapes({
  '##': 4,
  '#/#': 2,
  '###': 1,
  '#/#/#': 1,
  '##/#.': 2,
  '##/.#': 2,
  '#./##': 2,
  '.#/##': 2,
  '###/.#.': 3,
  '.#./###': 3,
  '#./##/#.': 4,
  '.#/##/.#': 4,
  '###/#..': 1,
  '###/..#': 1,
  '#../###': 1,
  '..#/###': 1,
  '##/#./#.': 1,
  '#./#./##': 1,
});

/** Left halves, which the mirror makes into Ts, bars and crosses. The rightmost plots are on its line. */
const MIDDLE_SHAPES: Shape[] = shapes({ '##/.#': 6, '.#/##': 3, '##': 2, '#/#': 1, '.#/##/.#': 2 }).map(
  (shape) => {
    const right = Math.max(...shape.map(([column]) => column));
    return shape.map(([column, row]) => [column - right, row]);
  },
);

/** Groups a lattice's plots into blocks of wall. Corridors run wherever two blocks meet. */
export class Blocks {
  /** The lattice lines on which tunnels leave the maze. */
  readonly tunnels: number[] = [];
  readonly #dice: Dice;
  readonly #lattice: Lattice;
  readonly #owners: Int32Array;
  /** By block, the plots it has. The border, the house and the middle blocks count as full. */
  readonly #sizes = [Infinity];

  constructor(dice: Dice, lattice: Lattice) {
    this.#dice = dice;
    this.#lattice = lattice;
    this.#owners = new Int32Array(lattice.columns * lattice.rows).fill(FREE);
    this.#placeHouse();
    this.#shapeBorder();
    this.#fillMiddle();
    this.#fillSides();
  }

  ownerAt(column: number, row: number): number {
    const { columns, rows } = this.#lattice;
    if (column < 0 || row < 0 || row >= rows) return BORDER;
    return this.#owners[row * columns + (column < columns ? column : columns - 2)];
  }

  /** Counts what the arcade avoids: lone pillars, thick slabs and, less strictly, crossroads. */
  blemishes(): number {
    const { columns, rows } = this.#lattice;
    let count = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const owner = this.ownerAt(column, row);
        const isJoined = (dx: number, dy: number): boolean => this.ownerAt(column + dx, row + dy) === owner;
        const corner = [
          this.ownerAt(column - 1, row),
          this.ownerAt(column - 1, row - 1),
          this.ownerAt(column, row - 1),
        ];
        if (!DIRS.some((dir) => isJoined(DX[dir], DY[dir]))) count += 3;
        if (owner !== BORDER && corner.every((block) => block === owner)) count += 2;
        if (new Set([owner, ...corner]).size === 4) count++;
      }
    }
    return count;
  }

  #give(column: number, row: number, block: number): void {
    this.#owners[row * this.#lattice.columns + column] = block;
    this.#sizes[block]++;
  }

  #placeHouse(): void {
    const { columns, houseRow } = this.#lattice;
    const house = this.#sizes.push(Infinity) - 1;
    for (const column of [columns - 2, columns - 1]) {
      for (const row of [houseRow, houseRow + 1]) this.#give(column, row, house);
    }
  }

  /** Pushes the outer wall in: around each tunnel, and in stubs that break up the long way round. */
  #shapeBorder(): void {
    const dice = this.#dice;
    const { columns, rows, fringe } = this.#lattice;
    const bands = Math.max(1, Math.floor((rows + roll(dice, 6)) / 6));
    for (let band = 0; band < bands; band++) {
      const first = Math.max(2, Math.round((band * rows) / bands) + 1);
      const last = Math.min(rows - 2, Math.round(((band + 1) * rows) / bands) - 2);
      const line = first + roll(dice, Math.max(1, last - first + 1));
      const depth = bands === 1 || !fringe || roll(dice, 2) ? fringe + 1 : fringe;
      this.tunnels.push(line);
      for (let column = 0; column < depth; column++) {
        for (const row of [line - 1, line]) this.#give(column, row, BORDER);
      }
    }
    for (let row = 1; fringe && row < rows - 1; row++) {
      const isClear = [-1, 0, 1].every((step) => this.ownerAt(0, row + step) === FREE);
      if (isClear && roll(dice, 2)) this.#give(0, row, BORDER);
    }
    for (const row of [0, rows - 1]) {
      for (
        let column = columns - 1 - roll(dice, row ? 7 : 3);
        column > fringe + 1;
        column -= 3 + roll(dice, 4)
      ) {
        // A stub beside the middle column would shut a single plot in with its mirror image.
        if (column === columns - 2) column++;
        const isUnderStart = row === this.#lattice.startLine && column === columns - 1;
        if (!isUnderStart) this.#give(column, row, BORDER);
      }
    }
  }

  /** Starts a block at a free plot, in a random one of the shapes that fit there. */
  #build(column: number, row: number, choices: Shape[], lastRow: number): void {
    const { columns, fringe } = this.#lattice;
    const isFree = ([dx, dy]: Plot): boolean =>
      column + dx >= fringe &&
      column + dx < columns &&
      row + dy <= lastRow &&
      this.ownerAt(column + dx, row + dy) === FREE;
    const fitting = choices.filter((shape) => shape.every(isFree));
    const shape = fitting.length > 0 ? fitting[roll(this.#dice, fitting.length)] : [[0, 0]];
    // Blocks on the mirror line are large already, and must not grow over Pac-Man's start.
    const block = this.#sizes.push(column === columns - 1 ? Infinity : 0) - 1;
    for (const [dx, dy] of shape) this.#give(column + dx, row + dy, block);
  }

  #fillMiddle(): void {
    const { columns, rows, startLine } = this.#lattice;
    for (let row = 0; row < rows; row++) {
      if (this.ownerAt(columns - 1, row) !== FREE) continue;
      this.#build(columns - 1, row, MIDDLE_SHAPES, (row < startLine ? startLine : rows) - 1);
    }
  }

  #fillSides(): void {
    const { columns, rows, fringe } = this.#lattice;
    const everyPlot = (visit: (column: number, row: number) => void): void => {
      for (let row = 0; row < rows; row++)
        for (let column = fringe; column < columns; column++) visit(column, row);
    };
    everyPlot((column, row) => {
      if (this.ownerAt(column, row) === FREE) this.#build(column, row, SIDE_SHAPES, rows - 1);
    });
    everyPlot((column, row) => this.#absorbPillar(column, row));
    for (let row = 0; row < rows; row++) {
      if (this.ownerAt(0, row) === FREE) this.#give(0, row, this.ownerAt(1, row));
    }
  }

  #absorbPillar(column: number, row: number): void {
    const { fringe } = this.#lattice;
    const isWidened = fringe > 0 && column === fringe && this.ownerAt(0, row) === FREE;
    if (this.#sizes[this.ownerAt(column, row)] > 1 || isWidened) return;
    const beside = DIRS.map((dir) => this.ownerAt(column + DX[dir], row + DY[dir])).filter(
      (block) => block !== FREE && this.#sizes[block] < LARGEST_BLOCK,
    );
    const smallest = cheapest(beside, (block) => this.#sizes[block]);
    if (smallest !== undefined) this.#give(column, row, smallest);
  }
}
