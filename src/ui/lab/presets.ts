import type { GameClient } from '../../protocol/client.ts';
import { gameFor } from '../../sim/prepare.ts';
import type { Tuning } from '../../sim/tunables.ts';
import type { App } from '../app.ts';
import { type Child, el, fill } from '../dom.ts';
import { notify } from '../notices.ts';
import { BUILT_IN_PRESETS } from './built-in-presets.ts';
import { helped } from './help.ts';
import { adopt, isSameTuning, type Library, presetLibrary } from './library.ts';
import { changesOnScreen, type Preset, presetChanges, UNNAMED } from './preset.ts';
import { button, row } from './widgets.ts';
import { counted } from './wording.ts';

/** `inUse` is undefined while the tuning on screen has no name. */
type Watcher = (inUse: Preset | undefined) => void;

/** Knows which preset the tuning on screen is, and offers the others in a bar over every page. */
export class Presets {
  readonly library: Library;
  readonly bar: HTMLElement;
  readonly #app: App;
  readonly #client: GameClient;
  readonly #menu = el('select', { 'aria-label': 'Preset' });
  readonly #reset: HTMLButtonElement;
  /** What each line of the menu stands for. */
  #listed: Preset[] = [];
  /** The last link opened and the last unnamed tuning stay in the menu, so that trying a preset loses neither. */
  #linked: Preset[] = [];
  #custom: Preset[] = [];
  /** The name that was picked, since several presets may hold the same tuning. */
  #chosen = '';
  #inUse?: Preset;
  readonly #watchers: Watcher[] = [];

  constructor(app: App) {
    const { client } = app;
    this.#app = app;
    this.#client = client;
    this.library = presetLibrary(app.store);
    this.#menu.onchange = () => this.use(this.#listed[this.#menu.selectedIndex]);
    this.#reset = button('Reset', 'Puts every control back to the default of this rule set.', () =>
      client.tune(client.board.rules.tuning),
    );
    helped('Tunes everything at once. Your own presets are saved on the Share page.', this.#menu);
    this.bar = row(this.#menu, this.#reset);
    client.on('tuning', this.#refresh);
    // Another tab has saved something.
    addEventListener('storage', this.#refresh);
    this.#refresh();
  }

  /** What to call the tuning on screen. */
  get name(): string {
    return this.#inUse?.name ?? UNNAMED;
  }

  /** Calls `watcher` now, and whenever the tuning or the library changes. */
  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
    watcher(this.#inUse);
  }

  use(preset: Preset): void {
    this.#chosen = preset.name;
    this.#client.tune(this.#over(this.#client.board.rules.tuning, preset));
    this.#refresh();
  }

  forget(name: string): void {
    this.library.remove(name);
    this.#refresh();
  }

  /** A preset from a link starts the game that it was made on, paused. One from a file joins the library. */
  async open(preset: Preset): Promise<void> {
    const { game, tuning } = preset;
    if (game) {
      const setup = { ...game, tuning, steered: [] };
      // In full, or the tuning of the game before would carry over.
      const full = this.#over(gameFor(setup).rules.tuning, preset);
      [this.#linked, this.#chosen] = [[preset], preset.name];
      await this.#app.play({ ...setup, tuning: full });
      this.#client.pause();
      notify(`Opened the preset “${preset.name}”. Press play when you are ready.`);
    } else {
      const name = adopt(this.library, preset);
      this.use({ name, tuning });
      notify(`Imported the preset “${name}”.`);
    }
  }

  readonly #refresh = (): void => {
    const defaults = this.#client.board.rules.tuning;
    const changes = changesOnScreen(this.#client);
    const inUse = ({ tuning }: Preset): boolean =>
      isSameTuning(defaults, presetChanges(defaults, tuning), changes);
    const own = this.library.entries().map(([name, tuning]) => ({ name, tuning }));
    const named = [...BUILT_IN_PRESETS, ...own, ...this.#linked].filter(inUse);
    const current = named.find(({ name }) => name === this.#chosen) ?? named[0];
    const unsaved = `Custom: ${counted(Object.keys(changes).length, 'change')}`;
    if (!current) this.#custom = [{ name: unsaved, tuning: changes }];

    const groups = {
      'Built in': BUILT_IN_PRESETS,
      Yours: own,
      'Not saved': [...this.#linked, ...this.#custom],
    };
    const optgroup = ([label, presets]: [string, readonly Preset[]]): Child =>
      presets.length > 0 && el('optgroup', { label }, ...presets.map(({ name }) => el('option', {}, name)));
    this.#listed = Object.values(groups).flat();
    fill(this.#menu, ...Object.entries(groups).map(optgroup));
    this.#menu.selectedIndex = this.#listed.indexOf(current ?? this.#custom[0]);
    this.#reset.disabled = isSameTuning(defaults, {}, this.#client.tuning);
    this.#inUse = current;
    for (const watcher of this.#watchers) watcher(current);
  };

  #over(defaults: Tuning, { tuning }: Preset): Tuning {
    return { ...defaults, 'game.speed': this.#client.tuning['game.speed'], ...tuning };
  }
}
