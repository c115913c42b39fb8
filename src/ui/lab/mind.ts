import type { Fork, Snapshot } from '../../protocol/messages.ts';
import { BRAINS } from '../../sim/brains/index.ts';
import { GHOST_NAMES, type GhostName } from '../../sim/names.ts';
import type { Tuning } from '../../sim/tunables.ts';
import { el, fill, onChange } from '../dom.ts';
import { explainFork } from './fork.ts';
import { helped } from './help.ts';

const ARROWS = '↑←↓→';
const FORK_HELP = 'While paused, the maze shows it.';

/** What a ghost is up to, in a sentence. */
export function motiveOf(name: GhostName, { ghosts, timers }: Snapshot, tuning: Tuning): string {
  const { dots, limit } = timers.release[GHOST_NAMES.indexOf(name)];
  return {
    out: 'Sits this round out.',
    home: `Waits in the house, and has counted ${dots} of ${limit} dots.`,
    leaving: 'Is on its way out of the house.',
    scatter: `Aims past the ${tuning[`${name}.corner`]} corner. Its brain takes over in the chase.`,
    chase: BRAINS[tuning[`${name}.brain`]].help,
    frightened: 'Is frightened, and turns at random.',
    eaten: 'Was eaten, and takes the shortest path home.',
    steered: 'Goes where its player steers it.',
  }[ghosts.find((ghost) => ghost.name === name)?.mode ?? 'out'];
}

function exitsOf({ exits, chosen }: Fork): HTMLElement[] {
  return exits.map(({ dir, distance }) =>
    el(dir === chosen ? 'mark' : 'span', {}, `${ARROWS[dir]} ${distance?.toFixed(1) ?? '?'}`),
  );
}

/** A line that shows a choice at a junction: each exit with its distance from the target, and the winner lit. */
export function forkLine(label: string): { element: HTMLElement; show(fork: Fork | undefined): void } {
  const element = el('div', { className: 'fork', tabIndex: 0 });
  // Forks arrive as new objects with every snapshot, so they are compared as text.
  const draw = onChange((json: string) => {
    const [fork]: (Fork | undefined)[] = JSON.parse(json);
    const place = fork ? `at ${fork.at.join(', ')}` : 'none';
    fill(element, el('span', {}, `${label} `, el('small', {}, place)), ...(fork ? exitsOf(fork) : []));
    helped(fork ? `${explainFork(fork)} ${FORK_HELP}` : 'No junction within a few seconds.', element);
  });
  return { element, show: (fork) => draw(JSON.stringify([fork])) };
}
