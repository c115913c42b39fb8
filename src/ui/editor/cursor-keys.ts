import { DIRS } from '../../maze/direction.ts';
import { announce } from '../notices.ts';
import type { Drawing } from './drawing.ts';
import { type Cell, tileOf } from './edits.ts';
import type { Paper } from './paper.ts';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const PAINT_KEYS = [' ', 'Enter'];
const ERASE_KEYS = ['Delete', 'Backspace'];
/** With Shift, an arrow goes this many cells. */
const STRIDE = 5;
/** By cell: WALL, FLOOR, DOT, ENERGIZER, DOOR. */
const CELL_NAMES = ['wall', 'floor', 'dot', 'energizer', 'door'];

/** Counted from 1, as in messages about files. */
export const placeName = ({ x, y }: Cell): string => `Row ${y + 1}, column ${x + 1}`;

/** Arrows move the cursor, and a key that paints is like a mouse button: it draws for as long as it is held. */
export function followCursorKeys(paper: Paper, drawing: Drawing): void {
  const { element } = paper;
  element.onkeydown = (event): void => {
    const dir = DIRS[ARROWS.indexOf(event.key)];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (dir !== undefined) {
      paper.stepCursor(dir, event.shiftKey ? STRIDE : 1);
    } else if (PAINT_KEYS.includes(event.key) || ERASE_KEYS.includes(event.key)) {
      if (!event.repeat) drawing.press(ERASE_KEYS.includes(event.key) ? 'floor' : drawing.tool);
    } else {
      return;
    }
    event.preventDefault();
    const { draft, cursor } = drawing;
    announce(`${placeName(cursor)}: ${CELL_NAMES[draft.cells[tileOf(draft, cursor)]]}`);
  };
  element.onkeyup = ({ key }): void => {
    if (PAINT_KEYS.includes(key) || ERASE_KEYS.includes(key)) drawing.release();
  };
  element.onblur = (): void => drawing.release();
}
