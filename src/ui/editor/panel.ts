import { isTyping } from '../../input/keyboard.ts';
import { MAX_NAME_LENGTH } from '../../maze/limits.ts';
import { el, onChange } from '../dom.ts';
import { icon } from '../icons.ts';
import { notify } from '../notices.ts';
import { generated } from './beginnings.ts';
import { type Command, Commands, comboOf } from './commands.ts';
import { followCursorKeys } from './cursor-keys.ts';
import type { Desk } from './desk.ts';
import { askMeasures } from './dialogs.ts';
import { edited, fillWithDots, resized } from './edits.ts';
import { showGallery } from './gallery.ts';
import { type EditorIcon, editorIcon } from './icons.ts';
import { Paper } from './paper.ts';
import { followPointers } from './pointers.ts';
import { Status } from './status.ts';
import type { Manner } from './stroke.ts';
import { TOOLS, type ToolName } from './tools.ts';

export const TRY_KEY = 'T';
const SAVE_KEY = 'Ctrl+S';
const ZOOM_STEP = 1.5;

/** What the panel needs from the page round it. */
interface Surroundings {
  leave(): void;
  tryOut(text: string): void;
  pickFile(): void;
  isColourBlind(): boolean;
}

const command = (name: EditorIcon, label: string, keys: string[] | undefined, run: () => void): Command => ({
  label,
  picture: editorIcon(name),
  keys,
  run,
});

/** The editor's controls, round the grid. */
export class Panel {
  readonly element: HTMLElement;
  readonly paper: Paper;
  readonly #desk: Desk;
  readonly #status: Status;
  readonly #commands = new Commands();
  readonly #name = el('input', {
    className: 'text-field',
    maxLength: MAX_NAME_LENGTH,
    spellcheck: false,
    enterKeyHint: 'done',
    'aria-label': 'Name of the maze',
  });
  readonly #showName = onChange<string>((name) => {
    this.#name.value = name;
  });

  constructor(desk: Desk, { leave, tryOut, pickFile, isColourBlind }: Surroundings) {
    const { drawing } = desk;
    const commands = this.#commands;
    this.#desk = desk;
    this.paper = new Paper(drawing, isColourBlind);
    this.#status = new Status(drawing, this.paper.viewport);
    followPointers(this.paper, drawing);
    followCursorKeys(this.paper, drawing);
    this.#name.onchange = (): void => {
      desk.rename(this.#name.value);
      this.#name.value = drawing.draft.name;
    };
    this.#name.onkeydown = ({ key }): void => {
      if (key === 'Enter') this.paper.element.focus();
    };
    const play = { label: 'Try', picture: icon('play'), keys: [TRY_KEY], run: this.#ifPlayable(tryOut) };
    this.element = el(
      'section',
      { className: 'editor', 'aria-label': 'Maze editor' },
      commands.button({ label: 'Back to the title', picture: icon('previous'), run: leave }, 'leave'),
      this.#name,
      commands.group('Maze', 'files', this.#files(pickFile)),
      commands.button(play, 'primary'),
      commands.group('Tools', 'tools', this.#tools()),
      this.paper.element,
      this.#status.element,
      commands.group('Drawing', 'aids', this.#aids()),
    );
  }

  /** Keys work wherever the focus is, unless they are being typed or a dialog is open. */
  readonly press = (event: KeyboardEvent): void => {
    if (document.querySelector(':modal')) return;
    // Leaving the name's field takes the name in, so it is saved too.
    if (comboOf(event) === SAVE_KEY) this.paper.element.focus();
    else if (isTyping(event)) return;
    if (event.key === 'Escape') this.#desk.drawing.cancel();
    else if (!event.repeat || event.ctrlKey || event.metaKey) this.#commands.press(event);
  };

  refresh(): void {
    this.paper.draw();
    this.#status.refresh();
    this.#commands.refresh();
    this.#showName(this.#desk.drawing.draft.name);
  }

  #ifPlayable(use: (text: string) => void): () => void {
    return () => {
      this.#desk.drawing.release();
      const text = this.#desk.playableText;
      if (text) {
        use(text);
      } else {
        this.#status.refresh();
        this.#status.goToProblem();
        notify('This maze cannot be played yet. Mend the cells marked in red first.');
      }
    };
  }

  #files(pickFile: () => void): Command[] {
    const desk = this.#desk;
    const { drawing } = desk;
    const resize = (): void =>
      askMeasures(drawing.draft, ({ ghostCount, ...size }) =>
        drawing.change({ ...resized(drawing.draft, size), ghostCount }),
      );
    return [
      command('open', 'New/Open', ['Ctrl+O'], () => showGallery(desk, pickFile)),
      command('generate', 'Generate', undefined, () => desk.start(generated(drawing.draft))),
      command('size', 'Size', undefined, resize),
      command(
        'save',
        'Save',
        [SAVE_KEY],
        this.#ifPlayable((text) => desk.save(text)),
      ),
      command('download', 'Download', undefined, () => desk.download()),
      command(
        'share',
        'Share',
        undefined,
        this.#ifPlayable((text) => desk.share(text)),
      ),
    ];
  }

  #tools(): Command[] {
    const { drawing } = this.#desk;
    return (Object.keys(TOOLS) as ToolName[]).map((tool) => ({
      label: TOOLS[tool].label,
      picture: tool === 'pacman' || tool === 'ghost' ? icon(tool) : editorIcon(tool),
      keys: [TOOLS[tool].key],
      isOn: () => drawing.tool === tool,
      run: (): void => {
        drawing.tool = tool;
        this.#status.hint(TOOLS[tool].hint);
      },
    }));
  }

  #aids(): Command[] {
    const { drawing } = this.#desk;
    const { manner } = drawing;
    const { viewport } = this.paper;
    const toggle = (name: keyof Manner, label: string, key: string): Command => ({
      ...command(name, label, [key], () => {
        manner[name] = !manner[name];
        this.#status.hint(`${label}: ${manner[name] ? 'on' : 'off'}.`);
      }),
      isOn: () => manner[name],
    });
    const zoom = (factor: number) => (): void => {
      viewport.zoom(factor);
      if (this.paper.element.matches(':hover, :focus-visible')) viewport.reveal(drawing.cursor);
    };
    return [
      { ...command('undo', 'Undo', ['Ctrl+Z'], () => drawing.undo()), isAvailable: () => drawing.canUndo },
      {
        ...command('redo', 'Redo', ['Ctrl+Shift+Z', 'Ctrl+Y'], () => drawing.redo()),
        isAvailable: () => drawing.canRedo,
      },
      toggle('mirrorsSides', 'Mirror left and right', 'M'),
      toggle('mirrorsEnds', 'Mirror top and bottom', 'V'),
      toggle('isBox', 'Paint boxes', 'B'),
      command('fill', 'Put dots just where Pac-Man can go', ['A'], () =>
        drawing.change(edited(drawing.draft, fillWithDots)),
      ),
      command('zoomOut', 'Zoom out', ['-'], zoom(1 / ZOOM_STEP)),
      command('zoomIn', 'Zoom in', ['+', '='], zoom(ZOOM_STEP)),
    ];
  }
}
