import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const COMMAND = join(process.cwd(), 'dist/cli/ghostlight.js');

/** Runs the built command. */
export const ghostlight = (...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', maxBuffer: 1 << 28 });

export const jsonFrom = (...args) => JSON.parse(ghostlight(...args, '--json').stdout);

export const traceOf = (...args) =>
  ghostlight('sim', '--trace', ...args)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder that lasts for this test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ghostlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
