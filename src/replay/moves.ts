import type { Dir } from '../maze/direction.ts';
import type { Command } from '../sim/commands.ts';
import { SEATS, TURNS } from '../sim/names.ts';

/** Presses are nearly all of a log, so each is one number: 8 for each seat, 4 directions and then 4 turns. */
export type Action = number | Extract<Command, { type: 'tune' | 'level' }>;
export const PRESS_CODES = SEATS.length * 8;

/** An action, and the tick after which it was given. */
export type Move = [tick: number, action: Action];

export function actionOf(command: Command): Action {
  if (command.type === 'tune' || command.type === 'level') return command;
  const press = command.type === 'steer' ? command.dir : 4 + TURNS.indexOf(command.turn);
  return SEATS.indexOf(command.seat) * 8 + press;
}

export function commandOf(action: Action): Command {
  if (typeof action !== 'number') return action;
  const seat = SEATS[action >> 3];
  const way = (action & 3) as Dir;
  return action & 4 ? { type: 'turn', seat, turn: TURNS[way] } : { type: 'steer', seat, dir: way };
}
