import { expect, test } from 'vitest';
import { claim, loneSeat, rotate } from '../../src/ui/seats.ts';

test('a player who takes another’s seat changes places with them', () => {
  expect(claim({ pacman: 'Arrows', blinky: 'WASD' }, 'blinky', 'Arrows')).toEqual({
    pacman: 'WASD',
    blinky: 'Arrows',
  });
  expect(claim({ pacman: 'Arrows' }, 'pinky', 'Arrows')).toEqual({ pinky: 'Arrows' });
});

test('rotating gives everyone a turn as Pac-Man, the computer too, and comes full circle', () => {
  const rounds = [{ pacman: 'Arrows', blinky: 'WASD' }];
  while (rounds.length < 4) rounds.push(rotate(rounds.at(-1), 2));
  expect(rounds.map(({ pacman }) => pacman)).toEqual(['Arrows', undefined, 'WASD', 'Arrows']);
  expect(rounds[3]).toEqual(rounds[0]);
});

test('only a player who is alone has a seat for the camera to follow', () => {
  const seatings = [{}, { inky: 'IJKL', pacman: undefined }, { pacman: 'Arrows', inky: 'IJKL' }];
  expect(seatings.map(loneSeat)).toEqual(['pacman', 'inky', undefined]);
});
