import { isInside } from '../../maze/corridors.ts';
import type { Spot } from '../../maze/maze.ts';
import type { Drawing } from './drawing.ts';
import type { Paper } from './paper.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** This many pixels of scrolling, or of a pinch on a trackpad, double the zoom. */
const PIXELS_PER_DOUBLING = 150;

/** The middle of some pointers, and how far apart the first two are. */
function gripOf(places: Spot[]): Spot & { span: number } {
  const [a, b = a] = places;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/** One pointer paints. Two fingers, the wheel or the middle button pan and zoom. */
export function followPointers(paper: Paper, drawing: Drawing): void {
  const { element, viewport } = paper;
  const down = new Map<number, Spot>();
  let isPanning = false;

  element.onpointerdown = (event): void => {
    element.setPointerCapture(event.pointerId);
    const place = paper.placeOf(event);
    const cell = viewport.cellAt(place);
    down.set(event.pointerId, place);
    isPanning = down.size > 1 || event.button === MIDDLE_BUTTON;
    // The first finger of a pinch has painted by the time that the second lands.
    if (isPanning) drawing.cancel();
    if (isPanning || !isInside(drawing.draft, cell.x, cell.y)) return;
    drawing.moveTo(cell);
    drawing.press(
      event.button === RIGHT_BUTTON ? 'floor' : drawing.tool,
      event.shiftKey || drawing.manner.isBox,
    );
  };

  element.onpointermove = (event): void => {
    const place = paper.placeOf(event);
    if (!isPanning) {
      drawing.moveTo(viewport.cellAt(place));
      if (down.has(event.pointerId)) down.set(event.pointerId, place);
    } else if (down.has(event.pointerId)) {
      const before = gripOf([...down.values()]);
      const after = gripOf([...down.set(event.pointerId, place).values()]);
      viewport.pan(after.x - before.x, after.y - before.y);
      viewport.zoom(after.span / before.span, after);
    }
  };

  element.onpointerup = element.onpointercancel = ({ pointerId }): void => {
    down.delete(pointerId);
    isPanning &&= down.size > 0;
    drawing.release();
  };

  element.oncontextmenu = (event): void => event.preventDefault();

  element.onwheel = (event): void => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey)
      viewport.zoom(2 ** (-event.deltaY / PIXELS_PER_DOUBLING), paper.placeOf(event));
    else viewport.pan(-event.deltaX * devicePixelRatio, -event.deltaY * devicePixelRatio);
  };
}
