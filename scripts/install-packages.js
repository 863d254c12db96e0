import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** `npm install` writes the two lockfiles a moment apart. */
const SLACK_MS = 5000;

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') + SLACK_MS < modified('package-lock.json')) {
  // `npm pack` and `npm install -g` run this too. Their flags must not carry over, and their stdout is not ours.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --global=false --location=project --dry-run=false';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}
