import { defaultSetup } from '../../sim/setup.ts';
import { randomSeed } from '../address.ts';
import type { App } from '../app.ts';
import { reserve } from '../docks.ts';
import { el } from '../dom.ts';
import { pickFile } from '../files.ts';
import { complain } from '../notices.ts';
import { Desk } from './desk.ts';
import { EditorPad } from './gamepad.ts';
import { editorIcon } from './icons.ts';
import { Panel, TRY_KEY } from './panel.ts';
import { previewOf, TRIED_RULES } from './preview.ts';
import './editor.css';
import './paper.css';
import './small-screens.css';
import './dialogs.css';

/** Takes the page over, and hands it back for a try-out or for good. It outlives both, and so does its undo. */
class Editor {
  readonly desk: Desk;
  readonly #app: App;
  readonly #panel: Panel;
  /** Takes away whatever was put on the page last: the panel, or the way back from a try-out. */
  #clear = (): void => {};

  constructor(app: App) {
    this.#app = app;
    this.desk = new Desk(app.store);
    this.#panel = new Panel(this.desk, {
      leave: () => {
        this.#clear();
        app.quit();
      },
      tryOut: (text) => void this.#tryOut(text).catch(complain),
      pickFile: () => pickFile((file) => app.openFile(file)),
      isColourBlind: () => app.settings.value.colourBlind,
    });
  }

  readonly show = (): void => {
    const app = this.#app;
    const panel = this.#panel;
    const preview = previewOf(app, this.desk.drawing);
    this.#clear();
    app.lend({
      pad: new EditorPad(panel, this.desk.drawing),
      frame(nowMs): void {
        panel.refresh();
        preview(nowMs);
      },
      openText: (text, fileName) => this.desk.openText(text, fileName),
    });
    document.querySelector('main')?.append(panel.element);
    panel.paper.element.focus();
    addEventListener('keydown', panel.press);
    const release = reserve(panel.element);
    this.#clear = (): void => {
      release();
      removeEventListener('keydown', panel.press);
      panel.element.remove();
      app.stage.watch(null);
    };
  };

  async #tryOut(text: string): Promise<void> {
    const app = this.#app;
    await app.play(
      { ...defaultSetup(TRIED_RULES), maze: { text }, seed: randomSeed() },
      { onQuit: this.show },
    );
    this.#clear();
    const wayBack = el(
      'button',
      { className: 'button way-back', onclick: this.show },
      editorIcon('edit'),
      el('span', { className: 'label' }, 'Edit'),
      el('kbd', { className: 'for-keys', 'aria-hidden': 'true' }, TRY_KEY),
    );
    document.querySelector('main')?.append(wayBack);
    const unbind = app.bindKey(`Key${TRY_KEY}`, { down: this.show });
    const stopWatching = app.client.on('board', () => {
      const maze = app.client.setup?.maze;
      if (!(maze && 'text' in maze && maze.text === text)) this.#clear();
    });
    this.#clear = (): void => {
      wayBack.remove();
      unbind();
      stopWatching();
    };
  }
}

let editor: Editor | undefined;

/** Opens the editor on a maze's text, or without one on what was being drawn. */
export function openEditor(app: App, mazeText?: string): void {
  editor ??= new Editor(app);
  if (mazeText) editor.desk.openText(mazeText, '');
  editor.show();
}
