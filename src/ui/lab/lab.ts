import { ghostColour } from '../../render/palette.ts';
import { GHOST_NAMES } from '../../sim/names.ts';
import type { App } from '../app.ts';
import { reserve } from '../docks.ts';
import { el } from '../dom.ts';
import { lettering } from '../lettering.ts';
import { releaseFocusAfterPointer } from './focus.ts';
import { gamePage } from './game-page.ts';
import { ghostsPage } from './ghosts-page.ts';
import { helpLine } from './help.ts';
import { Overlays } from './overlays.ts';
import { claimsToBePreset, readPreset } from './preset.ts';
import { presetInLink } from './preset-link.ts';
import { Presets } from './presets.ts';
import { sharePage } from './share-page.ts';
import { tabs } from './tabs.ts';
import { transport } from './transport.ts';
import { trialsPage } from './trials-page.ts';
import './styles/lab.css';

export interface Lab {
  readonly open: boolean;
  show(open: boolean): void;
  /** Opens a preset or a replay. This and `openLink` reject with a message for the player. */
  openText(text: string): Promise<void>;
  openLink(fragment: string): Promise<void>;
}

/** Often enough to read, and seldom enough to cost the picture nothing. */
const UPDATE_MS = 100;

function wearGhostColours(root: HTMLElement, { client, settings }: App): void {
  const paint = (): void => {
    for (const [id, name] of GHOST_NAMES.entries()) {
      const colour = ghostColour(client.board.rules.ghostColours[id], settings.value.colourBlind);
      root.style.setProperty(`--${name}`, colour);
    }
  };
  client.on('board', paint);
  settings.watch(paint);
}

export function createLab(app: App): Lab {
  const { client } = app;
  const root = el('section', { id: 'lab', hidden: true, 'aria-label': 'Ghost lab' });
  const overlays = new Overlays(app);
  const presets = new Presets(app);
  const bar = transport(app);
  const pages = tabs({
    Ghosts: ghostsPage(app, overlays),
    Game: gamePage(app),
    Trials: trialsPage(app, overlays, presets),
    Share: sharePage(app, presets),
  });
  const help = helpLine(root);
  const header = el('header', {}, el('h2', {}, lettering('Lab')), presets.bar);
  const panel = el('div', { className: 'panel' }, header, pages.element, help.element);
  root.append(bar.element, panel);
  document.querySelector('main')?.append(root);
  releaseFocusAfterPointer(root);
  wearGhostColours(root, app);
  // An upright screen has room for the end of the game or for a page, but not for both.
  client.on('event', ({ kind }) => (kind === 'won' || kind === 'lost') && app.inGame && pages.fold());

  let updatedMs = 0;
  function update(_drawn: unknown, nowMs: number): void {
    if (!client.snapshot.paused && nowMs - updatedMs < UPDATE_MS) return;
    updatedMs = nowMs;
    for (const part of [bar, pages, help]) part.update(client.snapshot);
  }

  let releases: (() => void)[] = [];
  function show(open: boolean): void {
    for (const release of releases) release();
    releases = open ? [reserve(panel), reserve(bar.element), app.onFrame(update)] : [];
    // Nothing else would set the title's show going again.
    if (!open && !root.hidden && !app.inGame) client.resume(false);
    root.hidden = !open;
    overlays.show(open);
  }

  return {
    show,
    get open(): boolean {
      return !root.hidden;
    },
    async openText(text): Promise<void> {
      await (claimsToBePreset(text) ? presets.open(readPreset(text)) : app.watch(text));
      show(true);
    },
    async openLink(fragment): Promise<void> {
      const preset = await presetInLink(fragment);
      if (!preset) return;
      await presets.open(preset);
      show(true);
    },
  };
}
