import { DIR_NAMES } from '../../maze/direction.ts';
import type { Snapshot, Thought } from '../../protocol/messages.ts';
import { BRAINS } from '../../sim/brains/index.ts';
import { GHOST_NAMES, type GhostName } from '../../sim/names.ts';
import type { Tuning } from '../../sim/tunables.ts';
import type { GhostView } from '../../sim/view.ts';

function motive({ name, mode }: GhostView, { timers }: Snapshot, tuning: Tuning): string {
  const { dots, limit } = timers.release[GHOST_NAMES.indexOf(name)];
  return {
    home: `Waits in the house, and has counted ${dots} of ${limit} dots.`,
    leaving: 'Is on its way out of the house.',
    scatter: `Scatters: aims past the ${tuning[`${name}.corner`]} corner until the chase begins.`,
    chase: BRAINS[tuning[`${name}.brain`]].help,
    frightened: 'Is frightened, and turns at random.',
    eaten: 'Was eaten, and takes the shortest path home.',
    steered: 'Goes where its player steers it.',
  }[mode];
}

/** Why a ghost goes where it goes, and what it will do about it. */
export function explainGhost(
  name: GhostName,
  snapshot: Snapshot,
  tuning: Tuning,
  thoughts: Thought[],
): [why: string, what: string] {
  const ghost = snapshot.ghosts.find((each) => each.name === name);
  if (!ghost) return ['Sits this round out.', ''];
  const target = thoughts.find((thought) => thought.name === name)?.target;
  const way = `${ghost.look === ghost.dir ? 'goes on' : 'turns'} ${DIR_NAMES[ghost.look]}`;
  const plan = target ? `Target (${Math.floor(target.x)}, ${Math.floor(target.y)}), so it ${way}.` : '';
  return [motive(ghost, snapshot, tuning), plan];
}
