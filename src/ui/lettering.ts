import { el, svg } from './dom.ts';
import { trace } from './glyphs.ts';

function drawWord(word: string): SVGElement {
  const { path, width } = trace(word);
  return svg(
    'svg',
    { viewBox: `-1 -1 ${width + 2} 8`, width: `${(width + 2) / 8}em`, height: '1em', 'aria-hidden': 'true' },
    svg('path', { d: path }),
    svg('path', { d: path, class: 'core' }),
  );
}

/** Text in the display face. It takes the size and colour of its parent, and wraps between words. */
export const lettering = (text: string): HTMLElement =>
  el(
    'span',
    { className: 'lettering' },
    el('span', { className: 'sr-only' }, text),
    ...text.split(' ').map(drawWord),
  );
