import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
/** Any sooner, and the app takes a tap for the second half of a double tap. */
const BETWEEN_TAPS_MS = 450;

export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** What a person does with the app, in terms of the little that each engine's driver offers. */
export function handsOn({ evaluate, click, chooseFile }) {
  const textOf = (selector) =>
    evaluate(`[...document.querySelectorAll('${selector}')].map((found) => found.textContent).join('\\n')`);

  async function tap(...names) {
    for (const name of names) {
      const named = `starts-with(normalize-space(), "${name}") or @aria-label="${name}"`;
      await pause(BETWEEN_TAPS_MS);
      await eventually(() => click(`((//button|//a)[not(@disabled or @aria-disabled)][${named}])[last()]`));
    }
  }

  return {
    tap,
    sees: (selector, pattern) => eventually(async () => assert.match(await textOf(selector), pattern)),
    visit: (route) => evaluate(`location.assign('#/${route}')`),
    /** The text of the file that a button saves. A driver cannot answer a download's dialog, so it is caught before. */
    async savedBy(name) {
      await evaluate(`void (window.saved = null, HTMLAnchorElement.prototype.click = () => {},
        URL.createObjectURL = (file) => void file.text().then((text) => { window.saved = text; }))`);
      await tap(name);
      return eventually(async () => (await evaluate('window.saved')) ?? assert.fail('Nothing was saved.'));
    },
    async openFile(text) {
      const scratch = mkdtempSync(join(tmpdir(), 'bismuth-'));
      process.once('exit', () => rmSync(scratch, { recursive: true }));
      const file = join(scratch, 'opened.txt');
      writeFileSync(file, text);
      await eventually(() => chooseFile('//input[@type="file"]', file));
    },
    async paste(text) {
      await tap('No camera');
      await eventually(() =>
        evaluate(`Object.assign(document.querySelector('textarea'), { value: ${JSON.stringify(text)} })
          .dispatchEvent(new Event('input'))`),
      );
      await tap('Read code');
    },
  };
}
