import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOf, has, LEFT } from '../../src/maze/direction.ts';
import { generateMaze } from '../../src/maze/generate.ts';
import { DOOR, DOT, ENERGIZER, FLOOR, type Maze, WALL } from '../../src/maze/maze.ts';

const isOpen = (maze: Maze, tile: number) => [FLOOR, DOT, ENERGIZER].includes(maze.cells[tile]);

/** Walks the cells without the maze's own exits, which are what is being checked. */
function walkFromStart(maze: Maze) {
  const { width, height } = maze;
  const seen = new Set([Math.floor(maze.pacman.y) * width + Math.floor(maze.pacman.x)]);
  for (const tile of seen) {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const around = [
      y * width + ((x + 1) % width),
      y * width + ((x + width - 1) % width),
      tile - width,
      tile + width,
    ];
    for (const next of around) if (next >= 0 && next < width * height && isOpen(maze, next)) seen.add(next);
  }
  return seen;
}

function faultsOf(maze: Maze) {
  const { width, height, cells } = maze;
  const tiles = [...cells.keys()];
  const open = tiles.filter((tile) => isOpen(maze, tile));
  const mirror = (tile: number) => tile + width - 1 - 2 * (tile % width);
  const isSquare = (tile: number) =>
    tile % width < width - 1 && [1, width, width + 1].every((step) => isOpen(maze, tile + step));
  const quarterOf = (tile: number) => `${tile % width < width / 2} ${tile / width < height / 2}`;
  const qualities = {
    mirrored: tiles.every((tile) => cells[tile] === cells[mirror(tile)]),
    connected: walkFromStart(maze).size === open.length,
    'no dead ends': open.every((tile) => countOf(maze.exits[tile]) >= 2),
    'no wide corridors': !open.some(isSquare),
    'closed at the top and bottom': [...cells.slice(0, width), ...cells.slice(-width)].every(
      (cell) => cell === WALL,
    ),
    'house in the middle': maze.house?.centre.x === width / 2,
    'door of one cell, or two on an even width':
      cells.filter((cell) => cell === DOOR).length === 2 - (width % 2),
    tunnel: open.some((tile) => tile % width === 0 && has(maze.exits[tile], LEFT)),
    'energizer in each quarter':
      new Set(tiles.filter((tile) => cells[tile] === ENERGIZER).map(quarterOf)).size === 4,
    'start below the house': maze.pacman.x === width / 2 && maze.pacman.y > (maze.house?.centre.y ?? height),
  };
  return Object.entries(qualities).flatMap(([quality, holds]) => (holds ? [] : [quality]));
}

describe('a generated maze', () => {
  test.each([
    { most: 48, numRuns: 400 },
    { most: 256, numRuns: 8 },
  ])(
    'has every arcade quality at sizes up to $most',
    ({ most, numRuns }) => {
      const sizes = [fc.integer({ min: 19, max: most }), fc.integer({ min: 21, max: most })] as const;
      const property = fc.property(fc.integer(), ...sizes, (seed, width, height) => {
        const maze = generateMaze(seed, width, height);
        expect([maze.width, maze.height]).toEqual([width, height]);
        expect(faultsOf(maze)).toEqual([]);
      });
      fc.assert(property, { seed: 1, numRuns });
    },
    60_000,
  );

  test.each([
    [19, 21],
    [19, 256],
    [256, 21],
    [256, 256],
  ])(
    'has them at the limit of %i by %i',
    (width, height) => {
      expect(faultsOf(generateMaze(7, width, height))).toEqual([]);
    },
    60_000,
  );

  test.each([
    [28, 31],
    [19, 21],
  ])('follows from its seed, and differs from the next, at %i by %i', (width, height) => {
    expect(generateMaze(5, width, height)).toEqual(generateMaze(5, width, height));
    const layouts = Array.from({ length: 50 }, (_, seed) => generateMaze(seed, width, height).cells.join(''));
    expect(new Set(layouts).size).toBe(50);
  });

  test.each([
    [18, 31, /width .* 19 to 256/],
    [28, 257, /height .* 21 to 256/],
    [28.5, 31, /whole number/],
  ])('is refused at %d by %d', (width, height, message) => {
    expect(() => generateMaze(1, width, height)).toThrow(message);
  });
});
