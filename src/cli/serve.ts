import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { wholeNumber } from '../sim/typed.ts';

export const DEFAULT_PORT = 1980;
export const LOOPBACK = '127.0.0.1';

/** Port 0 takes any that is free. */
export async function serveFolder(
  folder: string,
  port = 0,
  host = LOOPBACK,
): Promise<{ server: Server; url: string }> {
  // `dev` looks each file up when asked, so a new build is served without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port.' : message;
    throw new Error(`Cannot serve on ${host}, port ${port}: ${why}`, { cause });
  }
  const name = isIPv6(host) ? `[${host}]` : host;
  return { server, url: `http://${name}:${(server.address() as AddressInfo).port}/` };
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: LOOPBACK },
    },
  });
  // To Node, an empty host means every network.
  if (values.host.trim() === '') throw new Error('--host needs a name or an address.');
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const { url } = await serveFolder(site, wholeNumber('--port', values.port, 0, 65_535), values.host);
  console.log(`Ghostlight is at ${url}`);
}
