import GUI, { type Controller } from 'lil-gui';
import type { GameClient } from '../../protocol/client.ts';
import { BRAINS, type BrainName } from '../../sim/brains/index.ts';
import { type Dials, dialsFor } from '../../sim/dials.ts';
import { TUNABLES, type Tunable, type Tuning } from '../../sim/tunables.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';
import { followGame } from './follow.ts';
import { helped } from './help.ts';
import { AMOUNTS, isBrain, wordFor } from './wording.ts';

const brainKnobs = new Set<string>(Object.values(BRAINS).flatMap(({ knobs }) => knobs));

/** Those whose keys begin with this word, such as `inky` or `pacman`. */
export const tunablesOf = (owner: string): Tunable[] =>
  TUNABLES.filter(({ key }) => key.startsWith(`${owner}.`));

/** A knob that only some brains read is shown only under those. */
export function applies({ key }: Tunable, tuning: Tuning): boolean {
  const [owner, knob] = key.split('.');
  if (!brainKnobs.has(knob)) return true;
  return BRAINS[tuning[`${owner}.brain` as 'blinky.brain']].knobs.some((read) => read === knob);
}

/**
 * A page of the panel. lil-gui's own list is what scrolls: only then does it tell a finger or a wheel that
 * scrolls from one that moves a slider.
 */
export const controlPage = (): GUI => new GUI({ autoPlace: false, injectStyles: false });

export function described(control: Controller, label: string, help: string): Controller {
  control.name(label);
  // This is how the page tells a field for numbers, where the steering keys still steer, from one for words.
  control.domElement.querySelector('input:not([type=checkbox])')?.setAttribute('inputmode', 'decimal');
  helped(help, control.domElement);
  return control;
}

export function resetButton(client: GameClient, { key }: Tunable, label: string): HTMLElement {
  const onclick = (): void => client.tune({ [key]: client.board.rules.tuning[key] });
  return el('button', { className: 'reset', 'aria-label': `Reset ${label}`, onclick }, icon('undo'));
}

function addControl(gui: GUI, values: Tuning, tunable: Tunable): Controller {
  const { key } = tunable;
  if (tunable.type === 'number') return gui.add(values, key, tunable.min, tunable.max, tunable.step);
  if (tunable.type === 'switch') return gui.add(values, key);
  const options = tunable.options.map((option) => [wordFor(tunable, option), option]);
  return gui.add(values, key, Object.fromEntries(options));
}

function helpFor(tunable: Tunable, tuning: Tuning, defaults: Tuning, amount: string | undefined): string {
  const { key, help, fromNextRound } = tunable;
  if (isBrain(tunable)) return `${help} ${BRAINS[tuning[key] as BrainName].help}`;
  const when = fromNextRound ? ' It applies from the next life or level.' : '';
  const here = amount ? ` On this level: ${amount}.` : '';
  return `${help}${when}${here} Default: ${wordFor(tunable, defaults[key])}.`;
}

/** Returns a function that brings the control up to date. */
function addTunable(gui: GUI, client: GameClient, tunable: Tunable): (dials: Dials) => void {
  const { key, label } = tunable;
  const values = { ...client.tuning };
  const control = addControl(gui, values, tunable);
  const { classList, dataset } = control.domElement;
  control.onChange((value: unknown) => client.tune({ [key]: value }));
  control.domElement.append(resetButton(client, tunable, label));
  dataset.key = key;

  return (dials) => {
    const { tuning, board } = client;
    const amount = AMOUNTS[key]?.(dials);
    Object.assign(values, { [key]: tuning[key] });
    described(control, label, helpFor(tunable, tuning, board.rules.tuning, amount));
    control.updateDisplay().show(applies(tunable, tuning));
    control.$name.dataset.amount = amount ?? '';
    classList.toggle('changed', tuning[key] !== board.rules.tuning[key]);
  };
}

/** Adds an owner's controls. They follow the game, and each is marked while it differs from the default. */
export function addTunables(gui: GUI, client: GameClient, owner: string): GUI {
  const folder = gui.addFolder(owner);
  const updates = tunablesOf(owner).map((tunable) => addTunable(folder, client, tunable));
  followGame(client, () => {
    const { board, tuning, snapshot } = client;
    const dials = dialsFor(board.rules, tuning, snapshot.level, board.maze);
    for (const update of updates) update(dials);
  });
  return folder;
}
