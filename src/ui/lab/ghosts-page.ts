import type GUI from 'lil-gui';
import type { Spot } from '../../maze/maze.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { GHOST_NAMES, type GhostName } from '../../sim/names.ts';
import type { Tuning } from '../../sim/tunables.ts';
import type { App } from '../app.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';
import { addTunables, applies, controlPage, tunablesOf } from './controls.ts';
import type { ForkKey } from './fork.ts';
import { helped } from './help.ts';
import { forkLine, motiveOf } from './mind.ts';
import type { Overlays } from './overlays.ts';
import { CLOCKS, readouts } from './readouts.ts';
import type { Page } from './tabs.ts';
import { button, setPressed, textOf } from './widgets.ts';
import { capitalised } from './wording.ts';

/** How near to a ghost a click on the maze must be, in tiles. */
const REACH = 1.5;
const FORKS = { lastFork: 'Last choice', nextFork: 'Next choice' } satisfies Record<ForkKey, string>;

/** Each ghost keeps its own corner, and its place in or out of the game. */
function copiedToAll(from: GhostName, tuning: Tuning): Partial<Tuning> {
  const copied = tunablesOf(from).filter(
    (each) => applies(each, tuning) && !/\.(corner|plays)$/.test(each.key),
  );
  return Object.fromEntries(
    copied.flatMap(({ key }) => GHOST_NAMES.map((name) => [key.replace(from, name), tuning[key]])),
  );
}

function ghostUnder({ clientX, clientY }: MouseEvent, { stage, client }: App): GhostName | undefined {
  const spot = stage.pick(clientX, clientY);
  if (!spot) return undefined;
  const away = ({ x, y }: Spot): number => Math.hypot(x - spot.x, y - spot.y);
  const near = client.snapshot.ghosts.filter((ghost) => away(ghost) < REACH);
  return near.sort((one, other) => away(one) - away(other))[0]?.name;
}

export function ghostsPage(app: App, overlays: Overlays): Page {
  const { client } = app;
  const gui = controlPage();
  const motive = el('p');
  const showMotive = textOf(motive);
  const forks = Object.entries(FORKS).map(([key, label]) => ({ key: key as ForkKey, ...forkLine(label) }));
  const clocks = readouts('Clocks', CLOCKS);
  let chosen: GhostName = 'blinky';

  function ghostCard(name: GhostName): { card: HTMLElement; showMode(mode: string): void; folder: GUI } {
    const mode = el('small');
    const props = { className: 'button', style: `--ghost: var(--${name})`, onclick: () => choose(name) };
    const card = el('button', props, icon('ghost'), capitalised(name), mode);
    const folder = addTunables(gui, client, name);
    helped(
      `Shows what ${capitalised(name)} has in mind, and the controls that change it. So does a click on the ghost itself.`,
      card,
    );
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
    for (const { key, show } of forks) show(thought?.[key]);
    const studied = forks.find(({ element }) => snapshot.paused && element.matches(':hover, :focus-visible'));
    overlays.singleOut(studied?.key);
    clocks.update(snapshot);
  }

  gui.$children.prepend(
    el('div', { className: 'cast', role: 'group', 'aria-label': 'Ghost' }, ...ghosts.map(({ card }) => card)),
    el('div', { className: 'mind' }, motive, ...forks.map(({ element }) => element)),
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
  document
    .getElementById('stage')
    ?.addEventListener('click', (event) => choose(ghostUnder(event, app) ?? chosen));
  return {
    element: gui.domElement,
    help: 'See what each ghost has in mind, and change it.',
    update,
    turned: () => overlays.singleOut(undefined),
  };
}
