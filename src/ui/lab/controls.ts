import GUI, { type Controller } from 'lil-gui';
import type { GameClient } from '../../protocol/client.ts';
import { BRAINS, type BrainName } from '../../sim/brains/index.ts';
import type { Tunable, Tuning } from '../../sim/tunables.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';
import { helped } from './help.ts';
import { capitalised } from './widgets.ts';

const isBrain = ({ key }: Tunable): boolean => key.endsWith('.brain');
const brainKnobs = new Set<string>(Object.values(BRAINS).flatMap(({ knobs }) => knobs));

function wordFor(tunable: Tunable, value: unknown): string {
  if (tunable.type === 'switch') return value ? 'On' : 'Off';
  return isBrain(tunable) ? BRAINS[value as BrainName].label : capitalised(String(value));
}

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

/** Lets the shell tell a field for numbers, where the steering keys still steer, from one for words. */
export function described(control: Controller, label: string, help: string): Controller {
  control.name(label);
  control.domElement.querySelector('input:not([type=checkbox])')?.setAttribute('inputmode', 'decimal');
  helped(help, control.domElement);
  return control;
}

function addControl(gui: GUI, values: Tuning, tunable: Tunable): Controller {
  const { key } = tunable;
  if (tunable.type === 'number') return gui.add(values, key, tunable.min, tunable.max, tunable.step);
  if (tunable.type === 'switch') return gui.add(values, key);
  return gui.add(
    values,
    key,
    Object.fromEntries(tunable.options.map((each) => [wordFor(tunable, each), each])),
  );
}

/** Adds a control that follows the game's tuning, and is marked while it differs from the default. */
export function addTunable(gui: GUI, client: GameClient, tunable: Tunable): void {
  const { key, label, help, fromNextRound } = tunable;
  const values = { ...client.tuning };
  const control = addControl(gui, values, tunable).onChange((value: unknown) =>
    client.tune({ [key]: value }),
  );
  const onclick = (): void => client.tune({ [key]: client.board.rules.tuning[key] });
  const reset = el('button', { className: 'reset', 'aria-label': `Reset ${label}`, onclick }, icon('undo'));
  control.domElement.append(reset);
  control.domElement.dataset.key = key;

  function follow(tuning: Tuning): void {
    const usual = client.board.rules.tuning[key];
    const brain = isBrain(tunable) ? ` ${BRAINS[tuning[key] as BrainName].help}` : '';
    const when = fromNextRound ? ' It applies from the next life or level.' : '';
    Object.assign(values, { [key]: tuning[key] });
    described(control, label, help + (brain || `${when} Default: ${wordFor(tunable, usual)}.`));
    control.updateDisplay().show(applies(tunable, tuning));
    control.domElement.classList.toggle('changed', tuning[key] !== usual);
  }
  client.on('tuning', follow);
  follow(client.tuning);
}
