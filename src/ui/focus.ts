import { type Dir, DX, DY, isHorizontal } from '../maze/direction.ts';

/** Everything in a menu that the arrows or a gamepad can land on, in order. */
export const stopsOf = (root: Element): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(
    ':is(button, input, select, [tabindex]):not(:disabled, [tabindex="-1"], [hidden])',
  ),
];

/** Moves a select or a slider one step. Says whether the control is of a kind that has steps. */
export function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(step);
  } else {
    return false;
  }
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

/** How far `to` lies from `from` in a direction, with sideways drift counting more. Infinity if it is not that way. */
function distance(from: DOMRect, to: DOMRect, dir: Dir): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [along, across] = isHorizontal(dir) ? [gapX, gapY] : [gapY, gapX];
  const ahead = (to.x - from.x) * DX[dir] + (to.y - from.y) * DY[dir] > 0 && along > -1;
  if (!ahead || (isHorizontal(dir) && across >= 0)) return Number.POSITIVE_INFINITY;
  return along + (across < 0 ? 0 : 1 + across / 100);
}

/** Where a stop is, or for one in the sticky footer, where it would be if it scrolled with the rest. */
function placeOf(stop: Element, root: Element): DOMRect {
  const place = stop.getBoundingClientRect();
  if (stop.closest('.footer')) place.y += root.scrollHeight - root.clientHeight - root.scrollTop;
  return place;
}

/** Left and right adjust the focused control if they can. Otherwise focus goes the way that was pressed. */
export function navigate(root: Element, dir: Dir): void {
  const stops = stopsOf(root);
  const current = stops.find((stop) => stop === document.activeElement);
  if (isHorizontal(dir) && adjust(current ?? null, DX[dir])) return;
  let next = current && isHorizontal(dir) ? current : stops.at(current && DY[dir] < 0 ? -1 : 0);
  let least = Number.POSITIVE_INFINITY;
  for (const stop of current ? stops : []) {
    const far = distance(placeOf(current as Element, root), placeOf(stop, root), dir);
    if (far < least) [next, least] = [stop, far];
  }
  next?.focus();
}

/** What a gamepad's main button does to the focused control. */
export function activate(root: Element): void {
  const stops = stopsOf(root);
  const control = stops.find((stop) => stop === document.activeElement) ?? stops[0];
  if (!(control instanceof HTMLSelectElement && adjust(control, 1))) control?.click();
}
