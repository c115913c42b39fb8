import { MAX_REPLAY_BYTES, REPLAY_TOO_LARGE } from '../../replay/limits.ts';
import type { App } from '../app.ts';
import { el } from '../dom.ts';
import { copyField, download, pickFile } from '../files.ts';
import { packLink } from '../link.ts';
import { notify } from '../notices.ts';
import { levelOnScreen } from './experiment.ts';
import { helped } from './help.ts';
import { isSameTuning } from './library.ts';
import {
  MAX_NAME_LENGTH,
  MAX_PRESET_BYTES,
  PRESET_TOO_LARGE,
  type Preset,
  readPreset,
  writePreset,
} from './preset.ts';
import type { Presets } from './presets.ts';
import type { Page } from './tabs.ts';
import { attempt, button, group, row } from './widgets.ts';

export const LINK_KEY = 'preset';
const UNNAMED = 'My ghosts';

/** Refuses a file by its size, before reading it. */
const pickText = (mostBytes: number, tooLarge: string, use: (text: string) => Promise<void>): void =>
  pickFile((file) =>
    attempt(async () => (file.size > mostBytes ? notify(tooLarge) : use(await file.text()))),
  );

function presetGroup({ client }: App, presets: Presets): HTMLElement {
  const { library } = presets;
  const name = el('input', { 'aria-label': 'Preset name', placeholder: UNNAMED, maxLength: MAX_NAME_LENGTH });
  const link = el('input', {
    'aria-label': 'Link',
    readOnly: true,
    hidden: true,
    onfocus: () => link.select(),
  });
  const current = (): Preset => ({ name: name.value.trim() || UNNAMED, tuning: presets.changes });

  const save = button('Save', 'Keeps this tuning in this browser, in the menu of presets.', () => {
    const preset = current();
    if (library.set(preset.name, preset.tuning)) notify(`Saved the preset “${preset.name}”.`);
    presets.use(preset);
  });
  const remove = button(
    'Delete',
    'Forgets this preset. Its tuning stays on screen, so Save brings it back.',
    () => {
      library.remove(current().name);
      presets.refresh();
    },
  );
  const share = button(
    'Copy link',
    'A link that opens this maze, level and tuning for a friend.',
    async () => {
      const { tuning: seats, steered: _steered, ...game } = levelOnScreen(client);
      link.value = await packLink(
        LINK_KEY,
        writePreset({ ...current(), tuning: { ...seats, ...presets.changes }, game }),
      );
      link.hidden = false;
      await copyField(link, 'link');
    },
  );
  share.classList.add('primary');

  function showState(): void {
    const saved = library.get(current().name);
    const same = saved !== undefined && isSameTuning(client.board.rules.tuning, saved, presets.changes);
    save.textContent = saved && !same ? 'Replace' : 'Save';
    remove.disabled = !same;
    link.hidden = true;
  }
  name.oninput = showState;
  name.onkeydown = ({ key }) => key === 'Enter' && save.click();
  presets.onChange = (inUse) => {
    name.value = inUse ?? name.value;
    showState();
  };
  presets.refresh();

  return group(
    'This tuning',
    row(helped('What to call this tuning when you save, export or share it.', name), save, remove),
    row(
      share,
      button('Export', 'Downloads this tuning as a small file.', () =>
        download(current().name, 'preset.json', writePreset(current())),
      ),
      button('Import', 'Opens a preset file and saves it. You can also drop one on the page.', () =>
        pickText(MAX_PRESET_BYTES, PRESET_TOO_LARGE, (text) => presets.open(readPreset(text))),
      ),
    ),
    helped('The link. The whole preset is in it, so it needs no account and no server.', link),
  );
}

function replayGroup(app: App): HTMLElement {
  const { client } = app;
  return group(
    'This game',
    el(
      'p',
      { className: 'hint' },
      'A replay holds every move. Watch it in either camera, and take over when you like.',
    ),
    row(
      button('Save replay', 'Downloads the whole game so far, with its changes of tuning.', async () =>
        download(
          `ghostlight ${client.board.rules.name} ${client.snapshot.score}`,
          'replay.json',
          await client.saveReplay(),
        ),
      ),
      button('Open replay', 'Plays a replay file back. You can also drop one on the page.', () =>
        pickText(MAX_REPLAY_BYTES, REPLAY_TOO_LARGE, (text) => app.watch(text)),
      ),
    ),
  );
}

export const sharePage = (app: App, presets: Presets): Page => ({
  help: 'Save, export and share a tuning or a replay.',
  element: el('div', { className: 'page' }, presetGroup(app, presets), replayGroup(app)),
});
