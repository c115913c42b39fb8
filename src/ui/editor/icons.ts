import { iconFrom } from '../icons.ts';

const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5';

const ICONS = {
  wall: 'M6 4h12a3 3 0 0 1 0 6h-3v8a3 3 0 0 1-6 0v-8H6a3 3 0 0 1 0-6',
  dot: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  floor: 'M9 19l-5-5L14 4l6 6-9 9zM8.5 9.5l6 6M11 19h9',
  energizer: 'M12 6a6 6 0 1 0 .01 0',
  tunnel: 'M3 5h18M3 19h18M4 12h16M7 9l-3 3 3 3M17 9l3 3-3 3',
  house: 'M8 6H5Q3 6 3 8v9q0 2 2 2h14q2 0 2-2V8q0-2-2-2h-3M11.5 6h1',
  door: 'M4 8v8M20 8v8M7.5 12h9',
  fruit: 'M7 13a3.5 3.5 0 1 0 .01 0M17 14a3.5 3.5 0 1 0 .01 0M7 13q2-7 9-10q-1 6 1 11',
  slow: 'M4 11l7-7M4 20L20 4M13 20l7-7',
  noUp: 'M5 4h14M12 20V9M7.5 13.5L12 9l4.5 4.5',
  open: 'M3 7q0-2 2-2h4l2 3h8q2 0 2 2v7q0 2-2 2H5q-2 0-2-2z',
  generate:
    'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  size: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6',
  save: 'M7 4h10v16l-5-4-5 4z',
  download: 'M12 4v10M8 10l4 4 4-4M5 15v4h14v-4',
  share: 'M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3',
  mirrorsSides: 'M12 3v2m0 4v2m0 2v2m0 4v2M8.5 7v10L3 12zM15.5 7v10l5.5-5z',
  mirrorsEnds: 'M3 12h2m4 0h2m2 0h2m4 0h2M7 8.5h10L12 3zM7 15.5h10L12 21z',
  isBox: 'M4 8V5h3m3.5 0h3M17 5h3v3m0 8v3h-3m-3.5 0h-3M7 19H4v-3m0-3.5v-1m16 0v1',
  fill: 'M6 6h.5M12 6h.5M18 6h.5M6 12h.5M12 12h.5M18 12h.5M6 18h.5M12 18h.5M18 18h.5',
  zoomOut: LENS,
  zoomIn: `${LENS}M10.5 8v5`,
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  close: 'M6 6l12 12M18 6L6 18',
};

export type EditorIcon = keyof typeof ICONS;

export const editorIcon = (name: EditorIcon): SVGElement => iconFrom(name, ICONS[name]);
