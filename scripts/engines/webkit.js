// Plays the built app in real WebKit, through WebKitGTK's WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { findProgram, installFromDebian } from '../find-program.js';
import { BUILT_APP, serve } from '../serve.js';
import { eventually } from './hands.js';
import { playIn } from './steps.js';

const isInstalled = () => findProgram('WebKitWebDriver') && findProgram('xvfb-run') && findProgram('xauth');
if (!isInstalled() && !installFromDebian('webkit2gtk-driver', 'xvfb', 'xauth')) {
  console.error('This needs Linux with WebKitWebDriver and Xvfb: sudo apt-get install webkit2gtk-driver xvfb xauth');
  process.exit(1);
}

const placeholder = await serve(BUILT_APP, 0);
const driverPort = placeholder.address().port;
placeholder.close();
const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${driverPort}`], {
  detached: true,
  stdio: 'ignore',
});

async function post(path, body = {}) {
  const response = await fetch(`http://127.0.0.1:${driverPort}/session${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.error} ${JSON.stringify(body)}`);
  return value;
}

try {
  const { sessionId } = await eventually(() => post('', { capabilities: {} }));
  const command = (path, body) => post(`/${sessionId}/${path}`, body);
  const element = async (path) =>
    `element/${Object.values(await command('element', { using: 'xpath', value: path }))[0]}`;
  await playIn('WebKit', {
    open: (url) => command('url', { url }),
    reload: () => command('refresh'),
    evaluate: (script) => command('execute/sync', { script: `return ${script}`, args: [] }),
    click: async (path) => command(`${await element(path)}/click`),
    chooseFile: async (path, file) => command(`${await element(path)}/value`, { text: file }),
  });
} finally {
  process.kill(-driver.pid);
}
