import type GUI from 'lil-gui';
import type { Snapshot } from '../../protocol/messages.ts';
import { GHOST_NAMES, type GhostName } from '../../sim/names.ts';
import { TUNABLES, type Tunable, type Tuning } from '../../sim/tunables.ts';
import type { App } from '../app.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';
import { addTunable, applies, controlPage } from './controls.ts';
import { helped } from './help.ts';
import { forkLine, motiveOf } from './mind.ts';
import type { Overlays } from './overlays.ts';
import { CLOCKS, readouts } from './readouts.ts';
import type { Page } from './tabs.ts';
import { button, capitalised, setPressed, textOf } from './widgets.ts';

const tunablesOf = (name: GhostName): Tunable[] => TUNABLES.filter(({ key }) => key.startsWith(`${name}.`));

/** Each ghost keeps its own corner, and its place in or out of the game. */
function copiedToAll(from: GhostName, tuning: Tuning): Partial<Tuning> {
  const copied = tunablesOf(from).filter(
    (each) => applies(each, tuning) && !/\.(corner|plays)$/.test(each.key),
  );
  return Object.fromEntries(
    copied.flatMap(({ key }) => GHOST_NAMES.map((name) => [key.replace(from, name), tuning[key]])),
  );
}

export function ghostsPage({ client }: App, overlays: Overlays): Page {
  const gui = controlPage();
  const motive = el('p');
  const showMotive = textOf(motive);
  const [last, next] = ['Last choice', 'Next choice'].map(forkLine);
  const clocks = readouts('Clocks', CLOCKS);
  let chosen: GhostName = 'blinky';

  function ghostCard(name: GhostName): { card: HTMLElement; showMode(mode: string): void; folder: GUI } {
    const mode = el('small');
    const props = { className: 'button', style: `--ghost: var(--${name})`, onclick: () => choose(name) };
    const card = el('button', props, icon('ghost'), capitalised(name), mode);
    const folder = gui.addFolder(name);
    for (const tunable of tunablesOf(name)) addTunable(folder, client, tunable);
    helped(`Shows what ${capitalised(name)} has in mind, and the controls that change it.`, card);
    return { card, showMode: textOf(mode), folder };
  }
  const ghosts = GHOST_NAMES.map((name) => ({ name, ...ghostCard(name) }));

  function choose(ghost: GhostName): void {
    chosen = ghost;
    overlays.choose(ghost);
    gui.domElement.style.setProperty('--ghost', `var(--${ghost})`);
    for (const { name, card, folder } of ghosts) {
      setPressed(card, name === ghost);
      folder.show(name === ghost);
    }
  }

  function update(snapshot: Snapshot): void {
    for (const { name, card, folder, showMode } of ghosts) {
      card.classList.toggle('changed', folder.domElement.querySelector('.changed') !== null);
      showMode(snapshot.ghosts.find((ghost) => ghost.name === name)?.mode ?? 'out');
    }
    const thought = overlays.thoughts.find(({ name }) => name === chosen);
    showMotive(motiveOf(chosen, snapshot, client.tuning));
    last.show(thought?.lastFork);
    next.show(thought?.nextFork);
    clocks.update(snapshot);
  }

  gui.$children.prepend(
    el('div', { className: 'cast', role: 'group', 'aria-label': 'Ghost' }, ...ghosts.map(({ card }) => card)),
    el('div', { className: 'mind' }, motive, last.element, next.element),
  );
  gui.$children.append(
    button(
      'Copy to every ghost',
      'Gives all four this brain, speed and randomness. Each keeps its corner.',
      () => client.tune(copiedToAll(chosen, client.tuning)),
    ),
    overlays.switches,
    clocks.element,
  );
  choose(chosen);
  return { element: gui.domElement, help: 'See what each ghost has in mind, and change it.', update };
}
