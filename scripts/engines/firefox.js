// Plays the built app in Firefox, through Puppeteer: Playwright drives only a build of its own.
import { launch } from 'puppeteer-core';
import { findProgram, installFromDebian } from '../find-program.js';
import { playIn } from './steps.js';

const findFirefox = () => process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');
if (!findFirefox() && !installFromDebian('firefox-esr')) {
  console.error('This needs Firefox. Install it, or set FIREFOX_PATH to its program.');
  process.exit(1);
}

const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  const element = (path) => page.$(`xpath/${path}`);
  await playIn('Firefox', {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    async click(path) {
      const control = await element(path);
      // Puppeteer would click the bar that is pinned over it.
      await control.scrollIntoView();
      await control.click();
    },
    chooseFile: async (path, file) => (await element(path)).uploadFile(file),
  });
} finally {
  await browser.close();
}
