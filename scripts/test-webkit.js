// Plays the built app in real WebKit, through WebKitGTK's WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findProgram, installFromDebian } from './find-program.js';
import { BUILT_APP, serve } from './serve.js';

const PATIENCE_MS = 60_000;
/** Any sooner, and the app takes a tap for the second half of a double tap. */
const BETWEEN_TAPS_MS = 450;

const isInstalled = () => findProgram('WebKitWebDriver') && findProgram('xvfb-run') && findProgram('xauth');
if (!isInstalled() && !installFromDebian('webkit2gtk-driver', 'xvfb', 'xauth')) {
  console.error('This needs Linux with WebKitWebDriver and Xvfb: sudo apt-get install webkit2gtk-driver xvfb xauth');
  process.exit(1);
}

async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const [site, placeholder] = [await serve(BUILT_APP, 0), await serve(BUILT_APP, 0)];
const [appUrl, driverPort] = [`http://localhost:${site.address().port}/`, placeholder.address().port];
placeholder.close();
const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${driverPort}`], {
  detached: true,
  stdio: 'ignore',
});

const scratch = mkdtempSync(join(tmpdir(), 'bismuth-'));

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
  const evaluate = (script) => command('execute/sync', { script: `return ${script}`, args: [] });
  const sees = (selector, pattern) =>
    eventually(async () =>
      assert.match(
        await evaluate(`[...document.querySelectorAll('${selector}')].map((found) => found.textContent).join('\\n')`),
        pattern,
      ),
    );
  const element = async (path) =>
    `element/${Object.values(await command('element', { using: 'xpath', value: `(${path})[last()]` }))[0]}`;
  const visit = (route) => evaluate(`location.assign('#/${route}')`);
  async function tap(...names) {
    for (const name of names) {
      const path = `(//button|//a)[not(@disabled or @aria-disabled)][starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`;
      await pause(BETWEEN_TAPS_MS);
      await eventually(async () => command(`${await element(path)}/click`));
    }
  }
  /** The text of the file that a button saves. WebDriver cannot answer a download's dialog, so it is caught before. */
  async function savedBy(name) {
    await evaluate(`void (window.saved = null, HTMLAnchorElement.prototype.click = () => {},
      URL.createObjectURL = (file) => void file.text().then((text) => { window.saved = text; }))`);
    await tap(name);
    return eventually(async () => (await evaluate('window.saved')) ?? assert.fail('Nothing was saved.'));
  }
  async function openFile(text) {
    const path = join(scratch, 'opened.txt');
    writeFileSync(path, text);
    await eventually(async () => command(`${await element('//input[@type="file"]')}/value`, { text: path }));
  }
  async function paste(text) {
    await evaluate(`Object.assign(document.querySelector('textarea'), { value: ${JSON.stringify(text)} })
      .dispatchEvent(new Event('input'))`);
    await tap('Read code');
  }

  const steps = {
    async 'installs for offline use'() {
      await command('url', { url: appUrl });
      await eventually(async () => assert.equal(await evaluate('!!navigator.serviceWorker.controller'), true));
    },
    async 'starts with the server gone'() {
      site.close();
      site.closeAllConnections();
      await command('refresh');
      await sees('main', /Stakes/);
    },
    async 'rolls a dissection'() {
      await tap('Roll', 'Take ');
      await sees('[role=status]', /\d+ slots.*pack/);
    },
    async 'rolls a climb with real dice'() {
      await tap('Climb');
      await sees('main', /Conditions/);
      await tap('Real dice', 'Roll');
      await sees('dialog', /Check/);
      await tap('1');
      await sees('[role=status]', /Made it up/);
      await tap('Real dice');
    },
    async 'runs a machine'() {
      await tap('Machines', 'New machine', 'Roll the d12', 'Feed', 'Operate');
      await sees('[role=status]', /It (works|goes wrong)/);
    },
    async 'rolls in the dice tray'() {
      await tap('Dice tray');
      await sees('h1', /Dice tray/);
      await tap('Roll');
      await sees('[role=status]', /d20/);
    },
    async 'has it all in the log after a reload'() {
      await command('refresh');
      await tap('Log');
      await sees('article', /Rolled d20.* ran .*made it up.* took .*dissected/s);
    },
    async 'saves a backup, and restores it once the campaign is deleted'() {
      await tap('GM view');
      await visit('backup');
      const backup = await savedBy('Save a backup');
      await visit('campaigns');
      await tap('Delete My campaign', 'Delete for good', 'Log');
      await sees('article', /^$/);
      await visit('backup');
      await openFile(backup);
      await sees('main', /new campaign/);
      await tap('Restore', 'GM view');
      await sees('article', /Rolled d20.* ran .*made it up.* took .*dissected/s);
    },
    async 'finds its cache whole and its storage working'() {
      await visit('check');
      await sees('main', /Offline use: Works.*Saving rolls: Works/s);
      await tap('Log');
    },
    async 'starts a game, joins it and syncs by text'() {
      await tap('Sync', 'Start a game', 'I am the GM', 'Keep secrets on my phone', 'Start', 'Invite');
      await sees('main', /No Bismuth yet/);
      const invite = await savedBy('Save as a file');
      await tap('Dissect', 'Roll', 'Sync');
      const later = await savedBy('Save as a file');
      await visit('campaigns');
      await tap('Delete Our game', 'Delete for good', 'Sync');
      await sees('h1', /Play together/);
      await paste(invite);
      await sees('main', /Who are you/);
      await tap('I am the GM', 'Keep secrets on my phone', 'Join');
      await sees('main', /You are in Our game/);
      await tap('Sync');
      await sees('[aria-label="Sync words"]', /\w+ \w+/);
      await paste(later);
      await sees('[role=log]', /From the GM.*1 new entry.*dissected/);
    },
  };
  for (const [name, step] of Object.entries(steps)) {
    await step();
    console.log(`ok: WebKit ${name}`);
  }
} finally {
  site.close();
  rmSync(scratch, { recursive: true });
  process.kill(-driver.pid);
}
