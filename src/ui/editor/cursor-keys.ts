import { DIRS, DX, DY } from '../../maze/direction.ts';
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
export function followCursorKeys({ element, viewport }: Paper, drawing: Drawing): void {
  element.onkeydown = (event): void => {
    const dir = DIRS[ARROWS.indexOf(event.key)];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (dir !== undefined) {
      const stride = event.shiftKey ? STRIDE : 1;
      drawing.moveTo({ x: drawing.cursor.x + DX[dir] * stride, y: drawing.cursor.y + DY[dir] * stride });
    } else if (PAINT_KEYS.includes(event.key) || ERASE_KEYS.includes(event.key)) {
      if (!event.repeat) drawing.press(ERASE_KEYS.includes(event.key) ? 'floor' : drawing.tool);
    } else {
      return;
    }
    event.preventDefault();
    const { draft, cursor } = drawing;
    viewport.reveal(cursor);
    announce(`${placeName(cursor)}: ${CELL_NAMES[draft.cells[tileOf(draft, cursor)]]}`);
  };
  element.onkeyup = ({ key }): void => {
    if (PAINT_KEYS.includes(key) || ERASE_KEYS.includes(key)) drawing.release();
  };
  element.onblur = (): void => drawing.release();
}
