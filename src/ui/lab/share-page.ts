import { MAX_REPLAY_BYTES, REPLAY_TOO_LARGE } from '../../replay/limits.ts';
import type { App } from '../app.ts';
import { el } from '../dom.ts';
import { download, pickFile } from '../files.ts';
import { icon } from '../icons.ts';
import { notify } from '../notices.ts';
import { BUILT_IN_PRESETS } from './built-in-presets.ts';
import { changeList } from './changes.ts';
import { tunedLevel } from './experiment.ts';
import { helped } from './help.ts';
import { isSameTuning } from './library.ts';
import {
  changesOnScreen,
  MAX_NAME_LENGTH,
  MAX_PRESET_BYTES,
  PRESET_TOO_LARGE,
  type Preset,
  readPreset,
  UNNAMED,
  writePreset,
} from './preset.ts';
import { linkTo } from './preset-link.ts';
import type { Presets } from './presets.ts';
import type { Page } from './tabs.ts';
import { attempt, button, copier, group, hint, row, setPressed } from './widgets.ts';

/** Refuses a file by its size, before reading it. */
const pickText = (mostBytes: number, tooLarge: string, use: (text: string) => Promise<void>): void =>
  pickFile((file) =>
    attempt(async () => (file.size > mostBytes ? notify(tooLarge) : use(await file.text()))),
  );

function presetGroup({ client }: App, presets: Presets): HTMLElement {
  const { library } = presets;
  const name = el('input', { 'aria-label': 'Preset name', placeholder: UNNAMED, maxLength: MAX_NAME_LENGTH });
  const current = (): Preset => ({ name: name.value.trim() || UNNAMED, tuning: changesOnScreen(client) });

  const save = button('Save', 'Keeps this tuning in this browser, in the menu of presets.', () => {
    const preset = current();
    if (library.set(preset.name, preset.tuning)) notify(`Saved the preset “${preset.name}”.`);
    presets.use(preset);
  });
  const remove = button('Delete', 'Forgets this preset. Its tuning stays, so Save brings it back.', () =>
    presets.forget(current().name),
  );
  const link = copier('link', 'A link that opens this maze, level and tuning for a friend.', () =>
    linkTo(current().name, tunedLevel(client)),
  );
  link.button.classList.add('primary');

  function showState(): void {
    const preset = current();
    const saved = library.get(preset.name);
    const same = saved !== undefined && isSameTuning(client.board.rules.tuning, saved, preset.tuning);
    save.textContent = saved && !same ? 'Replace' : 'Save';
    remove.disabled = !same;
    link.field.hidden = true;
  }
  name.oninput = showState;
  name.onkeydown = ({ key }) => key === 'Enter' && save.click();
  presets.watch((inUse) => {
    if (inUse && !BUILT_IN_PRESETS.some((builtIn) => builtIn === inUse)) name.value = inUse.name;
    showState();
  });

  return group(
    'This tuning',
    row(helped('What to call this tuning when you save, export or share it.', name), save, remove),
    row(
      link.button,
      button('Export', 'Downloads this tuning as a small file.', () =>
        download(current().name, 'preset.json', writePreset(current())),
      ),
      button('Import', 'Opens a preset file and saves it. You can also drop one on the page.', () =>
        pickText(MAX_PRESET_BYTES, PRESET_TOO_LARGE, (text) => presets.open(readPreset(text))),
      ),
    ),
    link.field,
    changeList(client, 'Nothing differs from the defaults yet.'),
  );
}

function replayGroup(app: App): HTMLElement {
  const { client } = app;
  async function save(): Promise<void> {
    const title = `ghostlight ${client.board.rules.name} ${client.snapshot.score}`;
    download(title, 'replay.json', await client.saveReplay());
  }
  return group(
    'This game',
    hint('A replay holds every move. Watch it in either camera, and take over when you like.'),
    row(
      button('Save replay', 'Downloads the whole game so far, with its changes of tuning.', save),
      button('Open replay', 'Plays a replay file back. You can also drop one on the page.', () =>
        pickText(MAX_REPLAY_BYTES, REPLAY_TOO_LARGE, (text) => app.watch(text)),
      ),
    ),
  );
}

/** The built-in presets, each with as many ghosts as it is hard. */
function ladder(presets: Presets): HTMLElement {
  const rungs = BUILT_IN_PRESETS.map((preset, rank) => {
    const rung = button(preset.name, preset.help, () => presets.use(preset));
    rung.append(el('span', {}, ...Array.from({ length: rank + 1 }, () => icon('ghost'))));
    presets.watch((inUse) => setPressed(rung, inUse === preset));
    return rung;
  });
  return group('Start from', el('div', { className: 'ladder' }, ...rungs));
}

export const sharePage = (app: App, presets: Presets): Page => ({
  help: 'Save, export and share a tuning or a replay.',
  element: el('div', { className: 'page' }, presetGroup(app, presets), replayGroup(app), ladder(presets)),
});
