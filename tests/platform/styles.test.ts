import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** What the build cannot rewrite for Chrome 111, Safari 16.4 or Firefox 121, and a layout would miss. */
const TOO_NEW = /subgrid|@scope|@starting-style|anchor-name|position-area|calc-size|\b(?:round|mod)\(/g;

test('the styles use nothing that the oldest supported browsers lack', () => {
  const sheets = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.css'));
  expect(sheets).not.toEqual([]);
  const uses = (name) => (readFileSync(`src/${name}`, 'utf8').match(TOO_NEW) ?? []).map((use) => `${name}: ${use}`);
  expect(sheets.flatMap(uses)).toEqual([]);
});
