import { execSync } from 'node:child_process';
import { findChromium, installFromDebian } from './find-program.js';

if (!findChromium() && !installFromDebian('chromium'))
  execSync('npx playwright install chromium', { stdio: 'inherit' });
