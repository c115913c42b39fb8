import { type Draft, nameOfFile, tidyName } from '../../maze/draft.ts';
import { ARCADE_SIZE, MAX_NAME_LENGTH } from '../../maze/limits.ts';
import { WALL } from '../../maze/maze.ts';
import { readDraft } from '../../maze/read.ts';
import { writeDraft, writeMaze } from '../../maze/write.ts';
import { download } from '../files.ts';
import { packLink } from '../link.ts';
import { complain, notify } from '../notices.ts';
import { type Collection, Store } from '../store.ts';
import { generated } from './beginnings.ts';
import { ask, showLink } from './dialogs.ts';
import { Drawing } from './drawing.ts';
import { mazeLibrary } from './library.ts';
import { RecentDrawings } from './recent.ts';

const hasMirroredWalls = ({ width, cells }: Draft): boolean =>
  cells.every((cell, tile) => cell !== WALL || cells[tile + width - 1 - 2 * (tile % width)] === WALL);

/** A drawing, with the places that it can come from and go to. */
export class Desk {
  readonly drawing: Drawing;
  readonly library: Collection<string>;
  readonly recent: RecentDrawings;
  /** The text last opened or saved. Saving over any other maze asks first. */
  #original = '';

  constructor(store: Store) {
    this.library = mazeLibrary(store);
    this.recent = new RecentDrawings(store, new Store(() => sessionStorage, notify));
    this.drawing = new Drawing(this.#resume(), (text, isStart) => this.recent.keep(text, isStart));
    this.drawing.manner.mirrorsSides = hasMirroredWalls(this.drawing.draft);
  }

  /** The drawing as a maze that can be played, or null while it has problems. */
  get playableText(): string | null {
    const { maze, problems } = this.drawing.survey;
    return maze && problems.length === 0 ? writeMaze(maze) : null;
  }

  start(draft: Draft, original = ''): void {
    this.#original = original;
    this.drawing.change(draft, true);
    this.drawing.manner.mirrorsSides = hasMirroredWalls(draft);
  }

  /** Takes any grid in a known notation, so that one with problems can be mended here. */
  openText(text: string, fileName: string): void {
    this.start(readDraft(text, nameOfFile(fileName)), text);
  }

  rename(name: string): void {
    this.drawing.change({ ...this.drawing.draft, name: tidyName(name) });
  }

  save(text: string): void {
    const { name } = this.drawing.draft;
    const there = this.library.get(name);
    if (there === undefined || there === text || there === this.#original) {
      this.#saveAs(name);
      return;
    }
    ask('Save', `Your library already has a different maze called “${name}”.`, {
      'Keep both': () => this.#saveAs(this.#freeName(name)),
      Replace: () => this.#saveAs(name),
    });
  }

  download(): void {
    const { draft } = this.drawing;
    download(draft.name, 'txt', this.playableText ?? writeDraft(draft));
  }

  share(text: string): void {
    packLink('maze', text).then(showLink, complain);
  }

  #resume(): Draft {
    try {
      if (this.recent.current) return readDraft(this.recent.current);
    } catch (error) {
      complain(error);
    }
    const draft = generated(ARCADE_SIZE);
    this.recent.keep(writeDraft(draft), true);
    return draft;
  }

  #freeName(name: string): string {
    for (let number = 2; ; number++) {
      const free = tidyName(
        `${[...name].slice(0, MAX_NAME_LENGTH - `${number} `.length).join('')} ${number}`,
      );
      if (this.library.get(free) === undefined) return free;
    }
  }

  #saveAs(name: string): void {
    this.rename(name);
    this.#original = this.playableText as string;
    if (this.library.set(name, this.#original))
      notify(`“${name}” is in your library, and on the New Game screen.`);
    else notify(`“${name}” could not be saved. Download it to keep it.`);
  }
}
