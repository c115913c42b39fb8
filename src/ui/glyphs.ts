/**
 * The display face: neon tubes bent on a grid 4 wide and 6 high. A stroke is a run of points, each two
 * digits (x, then y), and spaces part the strokes. The tube bends round a point that follows a `~`.
 */
const GLYPHS: Record<string, string> = {
  A: '06~00~4046 0444',
  B: '0300~40~4323 030626~46~4303',
  C: '40~00~0646',
  D: '0300~40~460603',
  E: '40~00~0646 0333',
  F: '40~0006 0333',
  G: '40~00~06464323',
  H: '0006 4046 0343',
  I: '0006',
  J: '40~46~0604',
  K: '0006 401346 0313',
  L: '00~0646',
  M: '0600234046',
  N: '06004640',
  O: '03~00~40~46~0603',
  P: '0600~40~4404',
  Q: '03~00~40~46~0603 3557',
  R: '0600~40~4404 2446',
  S: '40~00~03~43~4606',
  T: '0040 2026',
  U: '00~06~4640',
  V: '002640',
  W: '0006234640',
  X: '0046 4006',
  Y: '00~03~4340 2326',
  Z: '00400646',
  0: '03~00~40~46~0603',
  1: '112026 0646',
  2: '00~40~43~030646',
  3: '00~40~4313 13~43~4606',
  4: '00~0444 4046',
  5: '400003~43~4606',
  6: '30~00~06~46~4303',
  7: '004016',
  8: '23~03~00~40~4323~03~06~46~4323',
  9: '16~46~40~00~0343',
  '!': '0004 0606',
  '.': '0606',
  ',': '1607',
  "'": '0001',
  '-': '0333',
  '?': '00~40~432324 2626',
};

const BEND = 1.7;
const GAP = 2.1;
/** Letters are a little wider than their grid. */
const STRETCH = 1.08;

interface Point {
  x: number;
  y: number;
}

function towards(from: Point, to: Point): Point {
  const share = Math.min(0.5, BEND / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

interface Tracing {
  path: string;
  width: number;
}

/** Its path is all relative, so it can start anywhere. */
function traceGlyph(strokes: string): Tracing {
  let pen: Point = { x: 0, y: 0 };
  const go = (command: string, ...stops: Point[]): string => {
    const steps = stops.map(({ x, y }) => `${(x - pen.x).toFixed(3)} ${(y - pen.y).toFixed(3)}`);
    pen = stops[stops.length - 1];
    return command + steps.join(' ');
  };
  let path = '';
  let width = 0;
  for (const stroke of strokes.split(' ')) {
    const points = [...stroke.matchAll(/(~?)(\d)(\d)/g)].map(([, bent, x, y]) => ({
      bent,
      x: Number(x) * STRETCH,
      y: Number(y),
    }));
    points.forEach((point, index) => {
      width = Math.max(width, point.x);
      path += point.bent
        ? go('l', towards(point, points[index - 1])) + go('q', point, towards(point, points[index + 1]))
        : go(index ? 'l' : 'm', point);
    });
  }
  return { path, width };
}

const TRACINGS = new Map(
  Object.entries(GLYPHS).map(([character, strokes]) => [character, traceGlyph(strokes)]),
);

/** The SVG path of a word's centre lines, and its width. Characters without a glyph are left out. */
export function trace(word: string): Tracing {
  let path = '';
  let left = 0;
  for (const character of word.toUpperCase()) {
    const glyph = TRACINGS.get(character);
    if (glyph) path += `M${left} 0${glyph.path}`;
    left += (glyph?.width ?? 0) + GAP;
  }
  return { path, width: left - GAP };
}
