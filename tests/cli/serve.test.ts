import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, ghostlight, scratchFolder } from './run.ts';

test('the game, and nothing else, is served on loopback from any folder', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0'], { cwd: scratchFolder() });
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  for (const path of ['..%2fcli/ghostlight.js', '%2e%2e%2f%2e%2e%2fpackage.json', '%', '%00']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect(await (await fetch(`${url}?play`)).text()).toContain('<title>Ghostlight</title>');
  expect(ghostlight('--port', port)).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') });
});
