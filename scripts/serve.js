import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const BUILT_APP = fileURLToPath(new URL('../dist', import.meta.url));

/** Serves a folder on this computer only. Port 0 takes any free port. */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
