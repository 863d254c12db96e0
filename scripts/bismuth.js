#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { BUILT_APP, serve } from './serve.js';

const USAGE = 'Usage: bismuth [--port N]';

try {
  const { port, help } = parseArgs({
    options: { port: { type: 'string', default: '4173' }, help: { type: 'boolean', short: 'h' } },
  }).values;
  if (help) {
    console.log(USAGE);
  } else {
    if (!/^\d+$/.test(port) || Number(port) > 65535)
      throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
    const server = await serve(BUILT_APP, Number(port));
    console.log(`Bismuth is at http://localhost:${server.address().port}/`);
  }
} catch (error) {
  // No fallback to another port: the browser keeps a separate log for each.
  console.error(
    error.code === 'EADDRINUSE' ? `Port ${error.port} is in use. Choose another with --port.` : error.message,
  );
  console.error(USAGE);
  process.exitCode = 1;
}
