import { svg } from './dom.ts';
import { trace } from './glyphs.ts';

const GHOST = 'M0 6V2.1a2.7 2.7 0 0 1 5.4 0V6L4.05 4.9 2.7 6 1.35 4.9z';
const EYES = 'M2.1 2v.5M3.8 2v.5';
const PACMAN = 'M1.7 3l1.56-1.09a1.9 1.9 0 1 0 0 2.18zM3.9 2.6a.4.4 0 1 0 .01 0z';

/** A neon tube is coloured gas round a white-hot core. */
const tube = (d: string, colour: string, x: number, y: number): SVGElement =>
  svg(
    'g',
    { style: `color: var(--${colour})`, transform: `translate(${x} ${y})` },
    ...['glow', 'gas', 'core'].map((layer) => svg('path', { d, class: layer })),
  );

/** The sign over the door: the O is a ghost, and Pac-Man is the full stop. */
export const logo = (): SVGElement =>
  svg(
    'svg',
    { viewBox: '-1 -2 33 19', class: 'logo', role: 'img', 'aria-label': 'Ghostlight' },
    svg(
      'filter',
      { id: 'neon', filterUnits: 'userSpaceOnUse', x: '-5', y: '-5', width: '44', height: '16' },
      svg('feGaussianBlur', { stdDeviation: '.8' }),
    ),
    tube(trace('GH').path, 'accent', 0, 0),
    tube(GHOST + EYES, 'pink', 12.9, 0),
    tube(trace('ST').path, 'accent', 20.4, 0),
    tube(trace('LIGHT').path, 'gold', 0, 9),
    svg('path', { d: PACMAN, class: 'eater', transform: 'translate(27 10.5)' }),
  );
