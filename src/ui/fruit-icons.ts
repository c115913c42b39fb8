import type { Fruit } from '../sim/names.ts';
import { svg } from './dom.ts';

const LEAF = '#4dffa6';
const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const GRAPES = [6, 10, 12, 10, 18, 10, 9, 15, 15, 15, 12, 20];

/** A filled body, and one line of trim. */
const FRUIT: Record<Fruit, [fill: string, body: string, stroke: string, trim: string]> = {
  cherries: ['#ff3545', disc(6.5, 16, 5) + disc(17.5, 18, 5), LEAF, 'M7 11q3-7 11-9q-2 5-.5 11'],
  strawberry: ['#ff4466', 'M12 23C0 15 1 5 12 6c11-1 12 9 0 17', LEAF, 'M12 2v5M6 6l6 1 6-1M9 10l3-3 3 3'],
  peach: ['#ffa35c', disc(12, 14, 9), LEAF, 'M12 7q1-5 7-4q-2 4-7 3'],
  apple: ['#ff3545', 'M12 7C-2 0 1 26 12 22c11 4 14-22 0-15', LEAF, 'M12 8q0-4 3-6'],
  grapes: [
    '#b865ff',
    GRAPES.map((x, at) => (at % 2 ? '' : disc(x, GRAPES[at + 1], 3))).join(''),
    LEAF,
    'M12 6V2h4',
  ],
  flagship: ['#ffd83d', 'M12 3l4 7h6l-10 9-10-9h6z', '#4fb0ff', 'M2 4v6l10 9 10-9V4M12 19v4'],
  bell: ['#ffd83d', 'M2 18c4-3 1-16 10-16s6 13 10 16z', '#eef1ff', 'M10 21.5h4'],
  key: ['#3fd8ff', disc(12, 6.5, 5.5), '#eef1ff', 'M12 12v10h4m-4-4h3M11 5h2'],
};

export function fruitIcon(fruit: Fruit): SVGElement {
  const [fill, body, stroke, trim] = FRUIT[fruit];
  return svg(
    'svg',
    { viewBox: '0 0 24 24', class: 'icon', role: 'img', 'aria-label': fruit },
    svg('path', { d: body, fill, stroke: 'none' }),
    svg('path', { d: trim, stroke }),
  );
}
