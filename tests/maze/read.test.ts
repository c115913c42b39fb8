import { describe, expect, test } from 'vitest';
import { BUILT_IN_MAZES, builtInMaze } from '../../src/maze/built-in.ts';
import { has, LEFT, UP } from '../../src/maze/direction.ts';
import { ENERGIZER, FLOOR, type Maze, NO_UP, SLOW } from '../../src/maze/maze.ts';
import { readMaze } from '../../src/maze/read.ts';
import { summaryOf } from '../../src/maze/summary.ts';
import { grid, SAMPLES } from './samples.ts';

const tilesWith = (maze: Maze, trait: number) =>
  [...maze.traits.keys()]
    .filter((tile) => maze.traits[tile] & trait)
    .map((tile) => `${tile % maze.width},${Math.floor(tile / maze.width)}`);

const TITLES = [
  ...['Level 1', 'My maze', 'PAC-MAN', 'Maze #2 (hard)', '# Ghost town', '% by me', '// the first', 'Go'],
  ...['Title: Big one', 'Лабиринт', '迷路', 'level1', 'Maze\n====', '--- Stage 3 ---', 'MAZE 1\n11 7\n'],
  ...['11 7', '11x7', '11 X 7', '11, 7', '7', '7\n11', '(11, 7)', 'w=11 h=7', 'size: 11 by 7', '11\t7'],
];

const AS_PEOPLE_SAVE_IT: Record<string, (text: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a BOM': (text) => `\uFEFF${text}`,
  'trailing spaces and tabs': (text) => text.replaceAll('\n', '   \t \n'),
  'blank lines around it': (text) => `\n  \n${text}\n \n\n`,
  'no final newline': (text) => text.trimEnd(),
  'all of those': (text) => `\uFEFF\r\nOne\r\n\r\n${text.trimEnd().replaceAll('\n', '  \r\n')}`,
  ...Object.fromEntries(
    TITLES.map((title) => [`${JSON.stringify(title)} above it`, (text: string) => `${title}\n${text}`]),
  ),
};

describe.each(Object.entries(SAMPLES))('the %s notation', (_, { text, counts }) => {
  test('gives what is drawn', () => {
    expect(summaryOf(readMaze(text)).counts).toEqual(counts);
  });

  test.each(Object.entries(AS_PEOPLE_SAVE_IT))('reads the same with %s', (_, save) => {
    expect(readMaze(save(text))).toEqual(readMaze(text));
  });
});

test('the classroom notation reads the same in lower case', () => {
  const { text } = SAMPLES.classroom;
  expect(readMaze(text.toLowerCase())).toEqual(readMaze(text));
});

test('the classroom notation leaves the start and the space round the maze without dots', () => {
  const maze = readMaze(grid('      XXXXX', '      X   X', '      X X X', '      X   X', '      XXXXX'));
  expect(maze.pellets).toHaveLength(7);
  expect(maze.cells[Math.floor(maze.pacman.y) * maze.width + Math.floor(maze.pacman.x)]).toBe(FLOOR);
  expect(maze.ghostCount).toBeNull();
});

test('a short line ends in floor, which makes a tunnel that is slow up to the first junction', () => {
  const maze = readMaze(SAMPLES.common.text);
  expect(has(maze.exits[3 * 11], LEFT)).toBe(true);
  expect(tilesWith(maze, SLOW)).toEqual(['0,3', '10,3']);
});

test('open cells at the top and bottom are a tunnel, but never in a Berkeley layout', () => {
  const text = grid('##.##', '#.P.#', '##.##');
  expect(has(readMaze(text).exits[2], UP)).toBe(true);
  expect(has(readMaze(text.replaceAll('#', '%')).exits[2], UP)).toBe(false);
});

test("Berkeley's numbers order the ghosts, and a layout without any has none", () => {
  expect(readMaze(SAMPLES.Berkeley.text).ghostStarts.slice(0, 2)).toEqual([
    { x: 6.5, y: 1.5 },
    { x: 4.5, y: 1.5 },
  ]);
  expect(readMaze(grid('%%%%', '%P.%', '%%%%')).ghostCount).toBe(0);
});

test('of six numbered players, the first four are the ghosts', () => {
  const { ghostStarts } = readMaze(grid('%%%%%%%%%%', '%P.654321%', '%%%%%%%%%%'));
  expect(ghostStarts.map(({ x }) => x)).toEqual([8.5, 7.5, 6.5, 5.5]);
});

test('a row with a space between its marks is not taken for pacmancode', () => {
  expect(summaryOf(readMaze('P .')).counts).toMatchObject({ width: 3, dots: 1, energizers: 0 });
});

test("pacmancode's P is an energizer, its house is dug out of the X, and a blank line is no row", () => {
  const { text } = SAMPLES.pacmancode;
  const maze = readMaze(text);
  expect(maze.cells[9 + 1]).toBe(ENERGIZER);
  expect(maze.house).toMatchObject({ entrance: { x: 4.5, y: 1.5 }, centre: { x: 4.5, y: 3.5 } });
  expect(readMaze(text.replace('\nn +', '\n\nn +'))).toEqual(maze);
});

test('without a mark, Pac-Man starts among the dots and not in a sealed pocket', () => {
  const maze = readMaze(grid('###########', '#..#      #', '###########'));
  expect(maze.pacman.x).toBeLessThan(3);
});

test('a walled-off ghost stays where it is marked', () => {
  expect(readMaze(grid('######', '#P.#G#', '######')).ghostStarts[0]).toEqual({ x: 4.5, y: 1.5 });
});

test('the name comes from the header, else from the caller, and stays on one line', () => {
  const { text } = SAMPLES.common;
  expect(readMaze(`name: <b>Mine</b>\n${text}`, 'file').name).toBe('<b>Mine</b>');
  expect(readMaze(text, ' two\nlines ').name).toBe('two lines');
});

test('a title may stand between our headers and the grid', () => {
  const text = BUILT_IN_MAZES.arcade;
  expect(readMaze(text.replace('\n\n', '\nThe first board\n28 31\n'))).toEqual(builtInMaze('arcade'));
});

describe('the built-in mazes', () => {
  test('the arcade maze is as the rules give it', () => {
    const maze = builtInMaze('arcade');
    expect(summaryOf(maze).counts).toEqual({ width: 28, height: 31, dots: 240, energizers: 4, ghosts: 4 });
    expect([maze.pacman, maze.fruit]).toEqual([
      { x: 14, y: 23.5 },
      { x: 14, y: 17.5 },
    ]);
    expect(maze.house?.entrance).toEqual({ x: 14, y: 11.5 });
    expect(maze.house?.seats.slice(1)).toEqual([14, 12, 16].map((x) => ({ x, y: 14.5 })));
    expect(tilesWith(maze, NO_UP)).toEqual(['12,11', '15,11', '12,23', '15,23']);
    expect(tilesWith(maze, SLOW)).toEqual([0, 1, 2, 3, 4, 5, 22, 23, 24, 25, 26, 27].map((x) => `${x},14`));
  });

  test('the classroom maze is as the rules give it', () => {
    const maze = builtInMaze('classroom');
    expect(summaryOf(maze).counts).toMatchObject({ width: 19, height: 22, dots: 184, energizers: 0 });
    expect(maze.pacman).toEqual({ x: 10.5, y: 12.5 });
  });

  test('an unknown name is refused with the list', () => {
    expect(() => builtInMaze('constructor')).toThrow(/no maze called "constructor".*arcade, classroom/);
  });
});
