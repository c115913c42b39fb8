import { BOT_NAMES } from '../bots/names.ts';
import { BUILT_IN_MAZES } from '../maze/built-in.ts';
import { RULE_SET_NAMES, RULE_SETS } from '../sim/rule-sets.ts';
import { GENERATED } from '../sim/setup.ts';
import { TUNABLES } from '../sim/tunables.ts';
import { DEFAULT_PORT, LOOPBACK } from './serve.ts';

const keys = new Set(TUNABLES.map(({ key }) => key.replace(/^(blinky|pinky|inky|clyde)\./, 'GHOST.')));
const wrapped = (words: Iterable<string>): string =>
  [...words].join(', ').replace(/(.{50,72}), /g, `$1,\n${' '.repeat(23)}`);

export const HELP = `Ghostlight, a 3D Pac-Man for the browser

  ghostlight [--port N] [--host H]     Serve the game (on ${LOOPBACK}, port ${DEFAULT_PORT})
  ghostlight check FILE [--json]       Read a maze, and count what is in it
  ghostlight generate [--seed N] [--width W] [--height H]
                                       Print a new maze
  ghostlight replay FILE [--json]      Play a replay again, and print its result
  ghostlight sim [options]             Play without a screen

Options of sim:
  --rules NAME         ${RULE_SET_NAMES.join(', ')} (arcade)
  --extras LIST        For proto: all, or some of ${RULE_SETS.proto.extras.map(({ key }) => key).join(',')}
  --maze NAME|FILE     ${wrapped([...Object.keys(BUILT_IN_MAZES), GENERATED])} (the rule set's own)
  --bot NAME           none, ${BOT_NAMES.join(', ')} (casual)
  --seed N             The first game's seed (1)
  --level N            The level to start on (1)
  --levels N           Win after clearing this many
  --games N            Play this many games, with seeds counting up (1)
  --max-ticks N        Stop each game after this many ticks (an hour of play)
  --set KEY=VALUE      Change a tunable; repeat it for more. GHOST is a ghost's name:
                       ${wrapped(keys)}
  --record FILE        Save the game as a replay
  --json               Print the results as JSON
  --trace              Print each tick's state as a line of JSON`;
