import { survey } from '../../maze/build.ts';
import { BUILT_IN_MAZES } from '../../maze/built-in.ts';
import type { Draft } from '../../maze/draft.ts';
import { readDraft } from '../../maze/read.ts';
import { drawFlatMaze } from '../../render/flat-maze.ts';
import { type Child, el } from '../dom.ts';
import { complain } from '../notices.ts';
import { generated, openRoom, solidBlock } from './beginnings.ts';
import type { Desk } from './desk.ts';
import { ask, showDialog } from './dialogs.ts';
import { editorIcon } from './icons.ts';

const PICTURE_PIXELS = 240;

function card(draft: Draft, label: string, onclick: () => void): HTMLElement {
  const picture = el('canvas', { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
  // One task each, so that a shelf of large mazes does not hold up the dialog.
  setTimeout(() => {
    const { maze } = survey(draft);
    if (maze) drawFlatMaze(picture, maze);
  });
  const size = el('span', { className: 'hint' }, `${draft.width} × ${draft.height}`);
  return el('button', { className: 'maze-card', onclick }, picture, el('span', {}, label), ' ', size);
}

const shelf = (title: string, cards: Child[]): Child =>
  cards.some(Boolean) &&
  el(
    'section',
    { className: 'stack' },
    el('h3', { className: 'caption' }, title),
    el('div', { className: 'shelf' }, ...cards),
  );

/** Shows everything that a drawing can start from. */
export function showGallery(desk: Desk, pickFile: () => void): void {
  const { drawing, library, recent } = desk;
  const fresh = (label: string, draft: Draft): HTMLElement => card(draft, label, () => desk.start(draft));
  function written(text: string): Child {
    try {
      const draft = readDraft(text);
      return card(draft, draft.name, () => desk.openText(text, ''));
    } catch (error) {
      complain(error);
      return null;
    }
  }
  function saved([name, text]: [string, string]): HTMLElement {
    const remove = (): void => {
      library.remove(name);
      holder.remove();
    };
    const onclick = (): void =>
      ask('Delete', `Delete “${name}” from your library?`, { Keep() {}, Delete: remove });
    const props = {
      type: 'button',
      className: 'button close',
      'aria-label': `Delete ${name}`,
      onclick,
    } as const;
    const holder = el('div', { className: 'saved' }, written(text), el('button', props, editorIcon('close')));
    return holder;
  }
  const file = el(
    'button',
    { className: 'maze-card', onclick: pickFile },
    editorIcon('open'),
    el('span', {}, 'A file…'),
    ' ',
    el('span', { className: 'hint' }, 'or drop, paste'),
  );
  showDialog(
    'Start from',
    shelf('New', [
      fresh('Blank', openRoom(drawing.draft)),
      fresh('Solid wall', solidBlock(drawing.draft)),
      fresh('Generated', generated(drawing.draft)),
      file,
    ]),
    shelf('Your library', library.entries().map(saved)),
    shelf('Recent drawings', recent.others.map(written)),
    shelf('Built in', Object.values(BUILT_IN_MAZES).map(written)),
  );
}
