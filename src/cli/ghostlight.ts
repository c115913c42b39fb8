#!/usr/bin/env node
import { version } from '../../package.json';
import { check } from './check.ts';
import { generate } from './generate.ts';
import { HELP } from './help.ts';
import { replay } from './replay.ts';
import { serve } from './serve.ts';
import { sim } from './sim.ts';

const COMMANDS = new Map(Object.entries({ check, generate, replay, sim }));

async function run(args: string[]): Promise<void> {
  const [first = '-', ...rest] = args;
  const command = COMMANDS.get(first);
  if (first === 'help' || args.includes('--help') || args.includes('-h')) console.log(HELP);
  else if (first === '--version') console.log(version);
  else if (command) command(rest);
  else if (first.startsWith('-')) await serve(args);
  else
    throw new Error(
      `There is no command called "${first}". The commands are ${[...COMMANDS.keys()].join(', ')}.`,
    );
}

run(process.argv.slice(2)).catch(({ code, message }: NodeJS.ErrnoException) => {
  // Whoever was reading, such as `head`, has seen enough.
  if (code === 'EPIPE') return;
  console.error(`ghostlight: ${message.replaceAll('\n', ' ')}`);
  process.exitCode = 1;
});
