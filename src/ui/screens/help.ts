import { ACTIONS, CONTROL_LABELS, type Control, keyLabel } from '../../input/keys.ts';
import { DIR_NAMES } from '../../maze/direction.ts';
import { POWER_UP_COLOURS } from '../../render/palette.ts';
import { GHOST_NAMES, POWER_UPS } from '../../sim/names.ts';
import { RULE_SETS } from '../../sim/rule-sets.ts';
import type { Cabinet } from '../cabinet.ts';
import { type Child, el } from '../dom.ts';
import { type IconName, icon } from '../icons.ts';
import { type Builder, heading } from '../menus.ts';
import { describeSeat } from '../seats.ts';
import { footer, hint, section } from './fields.ts';

const PAD_BUTTONS = { pause: 'Start', camera: 'Y', mute: 'X', panel: 'Select', rewind: 'LB' };
const HABITS = {
  blinky: 'Blinky heads straight for you.',
  pinky: 'Pinky aims ahead, to cut you off.',
  inky: 'Inky closes in from the side away from Blinky.',
  clyde: 'Clyde loses his nerve when he gets near.',
};
const GIFTS = {
  health: 'Health is worth 50 points.',
  power: 'Power lets you eat ghosts for 8 seconds.',
  shield: 'Shield keeps you from harm for 10 seconds.',
};

const legend = (name: IconName, colour: string, text: string): HTMLElement =>
  el(
    'p',
    { className: 'row' },
    el('span', { className: 'row', style: `color: ${colour}` }, icon(name)),
    text,
  );

/** It takes the focus, so that the arrows and a gamepad can scroll to it. */
const topic = (title: string, ...children: Child[]): HTMLElement =>
  Object.assign(section(title, ...children), { tabIndex: 0 });

const row = (...cells: Child[][]): HTMLElement => el('tr', {}, ...cells.map((cell) => el('td', {}, ...cell)));

export function helpScreen({ page: { menus, settings } }: Cabinet): Builder {
  const { keys, colourBlind } = settings.value;
  const caps = (controls: readonly Control[], slot: number): Child[] =>
    controls.map((control) => keys[control][slot] && el('kbd', {}, keyLabel(keys[control][slot])));
  const habit = (name: keyof typeof HABITS): HTMLElement =>
    legend('ghost', describeSeat(name, RULE_SETS.arcade.rules, colourBlind).colour, HABITS[name]);

  return () => ({
    kind: 'help',
    label: 'Help',
    content: [
      heading('How to play'),
      topic(
        'The game',
        'Eat every dot, and keep away from the ghosts. A large dot turns them blue for a while, and then you can eat them.',
        hint('Steer early: a turn waits for its opening. On a touch screen, swipe anywhere.'),
      ),
      topic(
        'Controls',
        el(
          'table',
          {},
          el('tr', {}, ...['To', 'Keys', 'Gamepad'].map((text) => el('th', {}, text))),
          row(
            ['Steer'],
            [0, 1].map((slot) => el('div', {}, ...caps(DIR_NAMES, slot))),
            ['Stick or d-pad'],
          ),
          ...ACTIONS.map((action) =>
            row(
              [CONTROL_LABELS[action]],
              [...caps([action], 0), ...caps([action], 1)],
              [PAD_BUTTONS[action]],
            ),
          ),
        ),
      ),
      topic(
        'Over the shoulder',
        'Left and right take the next such turn, and two quick presses queue two. Down turns round, and up cancels.',
      ),
      topic('The ghosts', ...GHOST_NAMES.map(habit)),
      topic('Power-ups', ...POWER_UPS.map((kind) => legend(kind, POWER_UP_COLOURS[kind], GIFTS[kind]))),
      topic(
        'The ghost lab',
        'See what each ghost is thinking, change its mind, rewind, and save replays. Drop a replay, a preset or a maze on the page to open it.',
      ),
      footer(menus),
    ],
  });
}
