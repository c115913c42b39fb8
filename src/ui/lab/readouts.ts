import type { Snapshot } from '../../protocol/messages.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import { el } from '../dom.ts';
import { helped } from './help.ts';
import type { Part } from './part.ts';
import { group, textOf } from './widgets.ts';
import { capitalised, inSeconds } from './wording.ts';

export interface Readout {
  label: string;
  help: string;
  read(snapshot: Snapshot): string;
}

function releaseCounts({ ghosts, timers }: Snapshot): string {
  const waiting = ghosts.filter(({ mode }) => mode === 'home');
  const counts = waiting.map(({ name }) => {
    const { dots, limit } = timers.release[GHOST_NAMES.indexOf(name)];
    return `${capitalised(name)} ${dots}/${limit}`;
  });
  return counts.length > 0 ? counts.join(', ') + (timers.sharedCount ? ' (shared)' : '') : 'Nobody waits';
}

export const CLOCKS: Readout[] = [
  {
    label: 'Mode',
    help: 'The wave of scatter or chase, and how long it has left. It stands still during a fright.',
    read: ({ timers: { mode, waveTicksLeft } }) =>
      `${capitalised(mode)}, ${waveTicksLeft === null ? 'for good' : `${inSeconds(waveTicksLeft)} left`}`,
  },
  {
    label: 'Fright',
    help: 'How long the ghosts stay blue.',
    read: ({ frightTicksLeft }) => (frightTicksLeft > 0 ? `${inSeconds(frightTicksLeft)} left` : 'Off'),
  },
  {
    label: 'Release dots',
    help: 'The dots that each waiting ghost has counted, and how many free it. After a death they share one count.',
    read: releaseCounts,
  },
  {
    label: 'Release timer',
    help: 'If Pac-Man eats no dot for this long, the next ghost leaves anyway.',
    read: ({ timers }) => inSeconds(timers.releaseTicksLeft),
  },
  {
    label: 'Cruise Elroy',
    help: 'With few dots left Blinky speeds up, in two stages, and stops scattering.',
    read: ({ timers }) => (timers.elroy > 0 ? `Stage ${timers.elroy}` : 'Off'),
  },
];

export function readouts(title: string, list: Readout[]): Required<Part> {
  const cells = list.map(() => el('dd'));
  const shows = cells.map(textOf);
  const rows = list.map(({ label, help }, index) =>
    helped(help, el('div', {}, el('dt', {}, label), cells[index])),
  );
  return {
    element: group(title, el('dl', { className: 'readouts' }, ...rows)),
    update(snapshot): void {
      for (const [index, { read }] of list.entries()) shows[index](read(snapshot));
    },
  };
}
