import type { Device } from '../input/player.ts';
import { ghostColour, PACMAN_COLOUR } from '../render/palette.ts';
import { GHOST_NAMES, SEATS, type Seat } from '../sim/names.ts';
import type { Rules } from '../sim/rules.ts';

/** What each person steers with. The computer has every other seat. */
export type Seats = Partial<Record<Seat, Device>>;

export const DEFAULT_SEATS: Seats = { pacman: 'Arrows', blinky: 'WASD', pinky: 'IJKL' };

export const takenSeats = (seats: Seats): Seat[] => SEATS.filter((seat) => seats[seat]);

export const seatOf = (seats: Seats, device: Device): Seat | undefined =>
  SEATS.find((seat) => seats[seat] === device);

/** The seat of someone who plays alone, and so may use any device and either camera. */
export function loneSeat(seats: Seats): Seat | undefined {
  const [first = 'pacman', second] = takenSeats(seats);
  return second ? undefined : first;
}

export const seatsInPlay = (ghostCount: number): Seat[] => SEATS.slice(0, ghostCount + 1);

/** Moves a device to a seat. Whoever was there gets the device's old seat, if it had one. */
export function claim(seats: Seats, seat: Seat, device: Device | undefined): Seats {
  const old = device && seatOf(seats, device);
  return { ...seats, ...(old && { [old]: seats[seat] }), [seat]: device };
}

/** Everyone moves on to the next seat, and the last ghost becomes Pac-Man. */
export function rotate(seats: Seats, ghostCount: number): Seats {
  const ring = seatsInPlay(ghostCount);
  return Object.fromEntries(ring.map((seat, index) => [seat, seats[ring.at(index - 1) as Seat]]));
}

export function describeSeat(
  seat: Seat,
  rules: Rules,
  colourBlind: boolean,
): { label: string; colour: string } {
  if (seat === 'pacman') return { label: 'Pac-Man', colour: PACMAN_COLOUR };
  const colour = rules.ghostColours[GHOST_NAMES.indexOf(seat)];
  return {
    label: `${colour[0].toUpperCase()}${colour.slice(1)} ghost`,
    colour: ghostColour(colour, colourBlind),
  };
}
