import { parseArgs } from 'node:util';
import { resultOf } from '../bots/play.ts';
import { readReplay } from '../replay/file.ts';
import { MAX_REPLAY_BYTES, REPLAY_TOO_LARGE } from '../replay/limits.ts';
import { readText, withFile } from './files.ts';
import { describeResult } from './results.ts';

export function replay(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Error('Name one replay: ghostlight replay FILE [--json]');
  const [path] = positionals;
  const { game, state } = withFile(path, () =>
    readReplay(readText(path, MAX_REPLAY_BYTES, REPLAY_TOO_LARGE)),
  );
  const result = resultOf(game.seed, state);
  console.log(values.json ? JSON.stringify(result) : describeResult(result));
}
