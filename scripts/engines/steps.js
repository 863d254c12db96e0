// The main jobs, played in an engine that Playwright cannot drive here.
import { BUILT_APP, serve } from '../serve.js';
import { handsOn } from './hands.js';

/** Runs in the page. */
function pointCameraAt(code) {
  const view = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const pen = Object.assign(view.getContext('2d'), { imageSmoothingEnabled: false });
  setInterval(() => pen.drawImage(code, 120, 40, 400, 400), 100);
  const camera = { getUserMedia: async () => view.captureStream(), enumerateDevices: async () => [] };
  Object.defineProperty(navigator, 'mediaDevices', { value: camera });
}

const stepsOf = ({ browser, site, sees, visit, tap, savedBy, openFile, paste }) => ({
  async 'installs for offline use'() {
    await browser.open(`http://localhost:${site.address().port}/`);
    await sees('.notice', /Ready for offline use/);
  },
  async 'starts with the server gone'() {
    site.close();
    site.closeAllConnections();
    await browser.reload();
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
    await browser.reload();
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
    await sees('main', /Offline use: Works.*Saving rolls: Works.*Keeping the log: (Works|Take care)/s);
    await tap('Log');
  },
  async 'starts a game, joins it and syncs by text'() {
    await tap('Sync', 'Start a game', 'I am the GM', 'Keep secrets on my phone', 'Start', 'Invite');
    await sees('main', /No Bismuth yet/);
    await tap('No camera');
    const invite = await savedBy('Save as a file');
    await tap('Dissect', 'Roll', 'Sync', 'No camera');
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
  async 'reads a QR code from a video'() {
    await tap('Invite');
    await sees('main', /No Bismuth yet/);
    await browser.evaluate(`void (${pointCameraAt})(document.querySelector('.still-code'))`);
    await tap('Sync');
    await sees('main', /not a Bismuth code/);
  },
});

/** `browser` can `open` an address, `reload`, `evaluate` an expression, and `click` or `chooseFile` at an XPath. */
export async function playIn(engine, browser) {
  const site = await serve(BUILT_APP, 0);
  try {
    for (const [name, step] of Object.entries(stepsOf({ browser, site, ...handsOn(browser) }))) {
      await step();
      console.log(`ok: ${engine} ${name}`);
    }
  } finally {
    site.close();
  }
}
