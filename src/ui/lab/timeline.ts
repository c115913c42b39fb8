import type { GameClient } from '../../protocol/client.ts';
import type { Mark } from '../../replay/timeline.ts';
import { seconds, TICKS_PER_SECOND } from '../../sim/units.ts';
import { el, fill, onChange } from '../dom.ts';
import { helped } from './help.ts';
import type { Part } from './part.ts';
import { textOf } from './widgets.ts';

/** A jump to a mark lands this much before it, in time to change what happens. */
const LEAD_TICKS = seconds(2);
const ARROW_SIGNS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const HELP =
  'Drag to any moment. Red marks a death, gold an energizer. Arrows move a second, or a tick with Shift; Page Up and Down go from mark to mark.';

function clockTime(tick: number): string {
  const whole = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Where a key takes the timeline. Home and End are left to the browser. */
function tickAfterKey(
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  tick: number,
  marks: readonly Mark[],
): number | undefined {
  const stops = marks.map((mark) => mark.tick - LEAD_TICKS);
  if (key === 'PageUp') return stops.findLast((stop) => stop < tick) ?? 0;
  if (key === 'PageDown') return stops.find((stop) => stop > tick) ?? Number.POSITIVE_INFINITY;
  return key in ARROW_SIGNS ? tick + ARROW_SIGNS[key] * (shiftKey ? 1 : TICKS_PER_SECOND) : undefined;
}

export function timeline(client: GameClient): Required<Part> {
  const marks = el('div', { className: 'marks' });
  const time = el('span', { className: 'time' });
  const showTime = textOf(time);
  let dragging = false;

  const slider = el('input', {
    type: 'range',
    'aria-label': 'Timeline',
    oninput: () => client.seek(slider.valueAsNumber),
    onpointerdown(): void {
      dragging = true;
      client.pause();
    },
    onkeydown(event: KeyboardEvent): void {
      const tick = tickAfterKey(event, client.snapshot.tick, client.marks);
      if (tick === undefined || event.defaultPrevented) return;
      event.preventDefault();
      client.seek(Math.min(tick, client.snapshot.lastTick));
    },
  });
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => (dragging = false));

  const track = el('div', { className: 'track' }, marks, slider);
  const showMarks = onChange((list: readonly Mark[]) =>
    fill(marks, ...list.map(({ tick, kind }) => el('i', { className: kind, style: `--at: ${tick}` }))),
  );
  const showEnd = onChange((lastTick: number) => {
    slider.max = String(lastTick);
    track.style.setProperty('--end', String(Math.max(1, lastTick)));
  });
  const showTick = onChange((tick: number) => {
    if (!dragging) slider.valueAsNumber = tick;
    slider.setAttribute('aria-valuetext', clockTime(tick));
    track.style.setProperty('--at', String(tick));
  });

  return {
    element: helped(HELP, el('div', { className: 'timeline' }, track, time)),
    update({ tick, lastTick }): void {
      showMarks(client.marks);
      showEnd(lastTick);
      showTick(tick);
      showTime(`${clockTime(tick)} / ${clockTime(lastTick)}`);
    },
  };
}
