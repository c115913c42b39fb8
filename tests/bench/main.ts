import { bots } from './bots.ts';
import { commands } from './commands.ts';
import { frames } from './frames.ts';
import { mazes } from './mazes.ts';
import { replays } from './replays.ts';
import { simulation } from './simulation.ts';
import { waits } from './waits.ts';

/** Each gives rows of `{ what, value, unit }`, with `atLeast` or `atMost` where there is a target. */
const BENCHMARKS = { simulation, bots, mazes, replays, commands, frames, waits };

const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function verdict({ value, atLeast, atMost }) {
  if (atLeast !== undefined) return `${value >= atLeast ? 'meets' : 'MISSES'} at least ${figure(atLeast)}`;
  if (atMost !== undefined) return `${value <= atMost ? 'meets' : 'MISSES'} at most ${figure(atMost)}`;
  return '';
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  if (!Object.hasOwn(BENCHMARKS, name))
    throw new Error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(`\n${name}`);
  for (const row of await BENCHMARKS[name]()) {
    console.log(
      `  ${row.what.padEnd(76)} ${figure(row.value).padStart(10)} ${row.unit.padEnd(10)} ${verdict(row)}`,
    );
  }
}
