import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A Chrome or Chromium that is already on this computer. */
export function findChromium() {
  return [
    process.env.CHROME_PATH,
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
  ].find((path) => path && existsSync(path));
}

/** Chromium without its windows and services, which starts in under half the time. */
export function findHeadlessShell() {
  return process.env.CHROME_PATH ? undefined : findProgram('chromium-headless-shell', 'chrome-headless-shell');
}

/** Returns false where that is not possible: without apt, or without root. */
export function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return true;
}
