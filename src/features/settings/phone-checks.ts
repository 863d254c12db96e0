import { canDownload, canShare, download, shareFiles } from '../../platform/files';
import { isInstalled, isIphoneTab } from '../../platform/install';
import { requestPersistence, storageReport } from '../../platform/persistence';
import { checkOffline, offline } from '../../platform/updates';
import { canKeepAwake } from '../../platform/wake-lock';
import { database } from '../../state/database';
import { isDiskFull } from '../../storage/errors';
import { trialWrite } from '../../storage/trial-write';
import type { Finding } from './finding';

export interface Check {
  name: string;
  /** The button that starts it, for those that browsers allow only after a tap. The rest run unasked. */
  tap?: string;
  run(): Promise<Finding>;
  /** What to do if it throws. */
  advice(error: unknown): string;
}

const USE_HTTPS = 'Open Bismuth from an https address, outside private browsing.';
const INSTALL = 'Install Bismuth, and save a backup now and then.';

const MOMENT_MS = 1500;
const aMoment = (): Promise<undefined> => new Promise((over) => setTimeout(() => over(undefined), MOMENT_MS));

const cache: Check = {
  name: 'Offline use',
  async run() {
    await checkOffline();
    if (offline.value === 'unavailable')
      return { verdict: 'fails', seen: 'The browser allows no offline copy.', advice: USE_HTTPS };
    if (offline.value !== 'ready') {
      return {
        verdict: 'fails',
        seen: 'Some files are missing.',
        advice: 'Keep Bismuth open with a signal, then try again.',
      };
    }
    if (!isIphoneTab()) return { verdict: 'works', seen: 'Every file is on this phone.' };
    const advice = 'Tap Share, then Add to Home Screen. Open the new icon once with a signal, and check again there.';
    return { verdict: 'limited', seen: 'Every file is in Safari. An installed app needs its own.', advice };
  },
  advice: () => USE_HTTPS,
};

const saving: Check = {
  name: 'Saving rolls',
  async run() {
    await trialWrite(database);
    return { verdict: 'works', seen: 'A trial record was stored and read back.' };
  },
  advice: (error) =>
    isDiskFull(error)
      ? 'Free some space on this phone.'
      : 'Close Bismuth and open it again. Leave private browsing, and allow this site to keep data.',
};

const keeping: Check = {
  name: 'Keeping the log',
  async run() {
    if (isIphoneTab()) return { verdict: 'limited', seen: 'Safari erases it after 7 days unvisited.', advice: INSTALL };
    // Firefox asks the person, and says nothing until they answer.
    const isKept = (await storageReport()).persistent || (await Promise.race([requestPersistence(), aMoment()]));
    if (isKept) return { verdict: 'works', seen: 'The browser has promised to keep it.' };
    if (isKept === undefined) {
      const advice = 'If it is asking whether this site may keep data, choose Allow. Then try again.';
      return { verdict: 'limited', seen: 'The browser has not answered.', advice };
    }
    const advice = isInstalled() ? 'Save a backup now and then.' : INSTALL;
    return { verdict: 'limited', seen: 'The browser may clear it when short of space.', advice };
  },
  advice: () => INSTALL,
};

const shareSheet: Check = {
  name: 'Sending files',
  tap: 'Send a trial file',
  async run() {
    const file = new File(['Bismuth can save files on this phone.\n'], 'bismuth-check.txt', { type: 'text/plain' });
    if (canShare([file])) {
      return (await shareFiles([file]))
        ? { verdict: 'works', seen: 'The share sheet took the file.' }
        : { verdict: 'limited', seen: 'The share sheet was closed.', advice: 'Try again, and choose where it goes.' };
    }
    if (!canDownload()) throw new Error('The share sheet takes no files.');
    download(file);
    const advice = `Look for ${file.name} in your downloads. Backups will go there too.`;
    return { verdict: 'limited', seen: 'No share sheet for files, so it was downloaded.', advice };
  },
  advice: () =>
    canDownload()
      ? 'Save backups as downloads instead.'
      : 'Backups need it. Update iOS, restart the phone, and try again.',
};

const camera: Check = {
  name: 'Camera',
  tap: 'Try the camera',
  run: async () => (await import('./camera-check')).checkCameras(),
  advice: () => 'Bismuth could not load its code reader. Open it once with a signal.',
};

const AUTO_LOCK = 'Lengthen the screen timeout in the phone’s settings while you play.';

const wakeLock: Check = {
  name: 'Staying awake',
  tap: 'Try staying awake',
  async run() {
    if (!canKeepAwake)
      return { verdict: 'limited', seen: 'This browser cannot hold the screen on.', advice: AUTO_LOCK };
    const lock = await navigator.wakeLock.request('screen');
    // A phone that is saving power may grant it and take it straight back.
    await aMoment();
    if (lock.released) throw new Error('The phone let go of the screen at once.');
    await lock.release();
    return { verdict: 'works', seen: 'The screen can be held on.' };
  },
  advice: () => `Switch off battery saving and try again. ${AUTO_LOCK}`,
};

export const CHECKS: Check[] = [cache, saving, keeping, shareSheet, camera, wakeLock];

export function findingOf(check: Check): Promise<Finding> {
  return check.run().catch((error) => ({
    verdict: 'fails',
    seen: String(error?.inner ?? error?.cause ?? error),
    advice: check.advice(error),
  }));
}
