import { padSlots } from '../../input/gamepads.ts';
import { KEY_SETS } from '../../input/keys.ts';
import { BOUND_KEYS, type Device, gamepadAt, TOUCH } from '../../input/player.ts';
import { type Dir, isHorizontal } from '../../maze/direction.ts';
import { MAX_GHOSTS } from '../../maze/limits.ts';
import { SEATS, type Seat } from '../../sim/names.ts';
import { RULE_SETS } from '../../sim/rule-sets.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Cabinet } from '../cabinet.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';
import { lettering } from '../lettering.ts';
import { type Builder, heading } from '../menus.ts';
import { announce, complain } from '../notices.ts';
import { claim, describeSeat, type Seats, seatOf, seatsInPlay, takenSeats } from '../seats.ts';
import { button, choice, footer, hint, section } from './fields.ts';
import './lobby.css';

const HOW = 'Press your keys to join: arrows, WASD, IJKL, TFGH, the number pad or a gamepad.';
const MOVE =
  'Left or right on a seat takes it or leaves it, and a click passes it on. Enter or Start begins.';
const GHOST_RULES =
  'A ghost cannot turn round, and one that stalls against a wall is sent back to its start. Steer before the corner.';
const COUNTS = Array.from({ length: MAX_GHOSTS }, (_, index): [number, string] => [
  index + 1,
  `${index + 1}`,
]);

const devicesAtHand = (): Device[] => [
  ...Object.keys(KEY_SETS),
  ...padSlots().flatMap((pad) => (pad?.connected ? [gamepadAt(pad.index)] : [])),
];

const focusedSeat = (): Seat | undefined =>
  (document.activeElement as HTMLElement).dataset.seat as Seat | undefined;

export function lobbyScreen(cabinet: Cabinet, setup: Setup): Builder {
  const { menus } = cabinet.page;
  const { rules } = RULE_SETS[setup.rules];
  const describe = (seat: Seat): ReturnType<typeof describeSeat> =>
    describeSeat(seat, rules, cabinet.settings.value.colourBlind);
  let seats: Seats = {};
  let ghostCount = rules.ghostCount ?? MAX_GHOSTS;

  function give(seat: Seat, device: Device | undefined): true {
    seats = claim(seats, seat, device);
    ghostCount = Math.max(ghostCount, SEATS.indexOf(seat));
    announce(`${describe(seat).label}: ${device ?? 'computer'}`);
    menus.refresh();
    return true;
  }

  /** A newcomer takes the seat in focus, or else the first that is free, which may add a ghost. */
  function join(device: Device): boolean {
    const free = [focusedSeat(), ...SEATS].find((seat) => seat && !seats[seat]);
    return device !== BOUND_KEYS && !seatOf(seats, device) && free !== undefined && give(free, device);
  }

  const toggle = (seat: Seat, device: Device): true =>
    give(seat, seats[seat] === device ? undefined : device);

  function take(device: Device): boolean {
    const seat = focusedSeat();
    return seat !== undefined && device !== BOUND_KEYS && toggle(seat, device);
  }

  function passOn(seat: Seat): void {
    const free = devicesAtHand().filter((device) => (seatOf(seats, device) ?? seat) === seat);
    give(seat, free[free.indexOf(seats[seat] as Device) + 1]);
  }

  function setGhostCount(count: number): void {
    ghostCount = count;
    seats = Object.fromEntries(seatsInPlay(count).map((seat) => [seat, seats[seat]]));
    menus.refresh();
  }

  function seatButton(seat: Seat): HTMLElement {
    const { label, colour } = describe(seat);
    return el(
      'button',
      {
        className: seats[seat] ? 'seat taken' : 'seat',
        style: `--tone: ${colour}`,
        'data-seat': seat,
        onclick: () => (matchMedia('(pointer: coarse)').matches ? toggle(seat, TOUCH) : passOn(seat)),
        ...(seat === 'pacman' && { 'data-first': '' }),
      },
      icon(seat === 'pacman' ? 'pacman' : 'ghost'),
      lettering(label),
      el('span', { className: 'who' }, seats[seat] ?? 'Computer'),
    );
  }

  return () => {
    const start = button('Start', () => cabinet.play({ ...setup, ghostCount }, { seats }).catch(complain));
    start.disabled = takenSeats(seats).length === 0;
    return {
      kind: 'lobby',
      label: 'Versus seats',
      onKey(code: string): boolean {
        const starts = code === 'Enter' && focusedSeat() !== undefined && !start.disabled;
        if (starts) start.click();
        return starts;
      },
      onDirection: (device: Device, dir: Dir) => join(device) || (isHorizontal(dir) && take(device)),
      onConfirm: (device: Device) => join(device) || take(device),
      content: [
        heading('Take a seat'),
        el('p', { className: 'for-keys' }, HOW),
        el(
          'p',
          { className: 'for-touch' },
          'Tap the seat that you want. Friends join by pressing their keys or gamepads.',
        ),
        choice('Ghosts', COUNTS, ghostCount, setGhostCount),
        el('div', { className: 'stack' }, ...seatsInPlay(ghostCount).map(seatButton)),
        el('p', { className: 'hint for-keys' }, MOVE),
        section('For the ghosts', hint(GHOST_RULES)),
        footer(menus, start),
      ],
    };
  };
}
