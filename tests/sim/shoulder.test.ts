import { expect, test } from 'vitest';
import { DIR_NAMES } from '../../src/maze/direction.ts';
import { centreOf } from '../../src/maze/maze.ts';
import { observe } from '../../src/sim/observe.ts';
import { NO_GHOSTS, only, playing, tileOf } from './table.ts';

/** Pac-Man on the long top corridor, heading right: (6,5) is a crossing, and (9,5) opens only downwards. */
const setOff = () => playing({ tuning: NO_GHOSTS }).put('pacman', 2, 5, 'right');
const endOf = (game, name = 'pacman') => [...tileOf(game.run(300).see(name)), game.see(name).dir];

test('left and right take the next such turn, and one press makes one turn', () => {
  expect(endOf(setOff().turn('left'))).toEqual([6, 1, 'up']);
  expect(endOf(setOff().turn('right'))).toEqual([6, 26, 'down']);
});

test('a turn waits past openings on the other side', () => {
  expect(endOf(setOff().put('pacman', 7, 5, 'right').turn('left'))).toEqual([12, 1, 'up']);
});

test('two quick presses queue two turns, at two junctions', () => {
  expect(endOf(setOff().turn('left').turn('left'))).toEqual([1, 1, 'left']);
  expect(endOf(setOff().turn('left').turn('right'))).toEqual([12, 1, 'right']);
});

test('a third press replaces the second', () => {
  expect(endOf(setOff().turn('left').turn('left').turn('right'))).toEqual([12, 1, 'right']);
});

test('up cancels the queued turns', () => {
  expect(endOf(setOff().turn('left').turn('left').turn('straight'))).toEqual([26, 5, 'right']);
});

test('down turns round at once, and a turn after it is taken from the new heading', () => {
  expect(setOff().run(4).turn('back').run(1).see('pacman').dir).toBe('left');
  expect(endOf(setOff().run(12).turn('left').turn('back').turn('left'))).toEqual([1, 8, 'down']);
});

test('a turn that a wall makes hopeless does not block the next', () => {
  const game = setOff().put('pacman', 3, 1, 'left').turn('right').run(60);
  expect(endOf(game.turn('left'))).toEqual([1, 8, 'down']);
});

test("a press in the screen's directions replaces the queue", () => {
  expect(endOf(setOff().turn('left').turn('left').press('down'))).toEqual([6, 26, 'down']);
});

test('the queued turns show where they will be taken', () => {
  const { state } = setOff().turn('left').turn('right');
  const shown = observe(state).pacman.turns.map(({ tile, dir }) => [
    ...tileOf(centreOf(state.maze, tile)),
    DIR_NAMES[dir],
  ]);
  expect(shown).toEqual([
    [6, 5, 'up'],
    [6, 1, 'right'],
  ]);
});

test('up starts a resting Pac-Man', () => {
  expect(endOf(playing({ rules: 'proto', tuning: NO_GHOSTS }).turn('straight'))).toEqual([6, 12, 'left']);
});

test("a player's ghost queues turns in the same way", () => {
  const game = playing({ rules: 'versus', steered: ['blinky'], tuning: only('blinky') });
  game.put('blinky', 2, 5, 'right').turn('left', 'blinky').turn('right', 'blinky');
  expect(game.trail('blinky', 80).slice(-3)).toEqual(['6,2', '6,1', '7,1']);
});
