import { svg } from './dom.ts';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

const ICONS = {
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5v14l11-7z',
  rewind: 'M11.5 6.5v11L4 12zM20 6.5v11L12.5 12z',
  step: 'M6 6v12l8.5-6zM18 6v12',
  undo: 'M9 6l-4 4 4 4M5 10h9a4.5 4.5 0 0 1 0 9h-2',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  camera: 'M5 7h8q2 0 2 2v6q0 2-2 2H5q-2 0-2-2V9q0-2 2-2M15 11l6-3v8l-6-3',
  panel: 'M4 7h8m4 0h4M4 17h4m4 0h8M16 7a2 2 0 1 0 0 .01M12 17a2 2 0 1 0 0 .01',
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  pacman: 'M12 12l8.2-5.7a10 10 0 1 0 0 11.4z',
  ghost: 'M3 22V11a9 9 0 0 1 18 0v11l-3-3-3 3-3-3-3 3-3-3zM8.5 8a2 2.5 0 1 0 .01 0M15.5 8a2 2.5 0 1 0 .01 0',
  maze: 'M9 4h11v16H4V4M9 9h6v6H4M15 15v5',
  health: 'M12 22C-6 10 5-3 12 6c7-9 18 4 0 16z',
  power: 'M12 1l3.2 7.3 7.8.7-5.9 5.3 1.7 7.7L12 18l-6.8 4 1.7-7.7L1 9l7.8-.7z',
  shield: 'M12 2l8.7 5v10L12 22l-8.7-5V7z',
};

export type IconName = keyof typeof ICONS;

/** `path` is drawn in a box 24 units square. */
export const iconFrom = (name: string, path: string): SVGElement =>
  svg(
    'svg',
    { viewBox: '0 0 24 24', class: `icon icon-${name}`, 'aria-hidden': 'true' },
    svg('path', { d: path }),
  );

export const icon = (name: IconName): SVGElement => iconFrom(name, ICONS[name]);
