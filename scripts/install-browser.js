import { execSync } from 'node:child_process';
import { findChromium, findHeadlessShell, installFromDebian } from './find-program.js';

if (!findChromium() && !installFromDebian('chromium', 'chromium-headless-shell'))
  execSync('npx playwright install chromium', { stdio: 'inherit' });
else if (findChromium()?.endsWith('/chromium') && !findHeadlessShell() && !process.env.CHROME_PATH)
  installFromDebian('chromium-headless-shell');
