import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_APP } from '../../scripts/serve.js';
import { inNewTab } from './rig';

function copyFirstScreen() {
  window.times = window.paintedWhen(() => {
    window.markup ??= document.querySelector('.chart + div') && document.documentElement.outerHTML;
    return window.markup;
  });
}

function timePaint() {
  window.times = window.paintedWhen(() => document.querySelector('.tabs a:last-child'));
}

/** Caches the app's first screen beside the blank page, with its styles and font but no script. */
async function cachePlainScreen(phone) {
  const copy = ({ page }) => page.evaluate(() => window.times.then(() => window.markup));
  const markup = await inNewTab(phone, phone.site.url, copy, copyFirstScreen);
  const html = markup.replace(/<script.*?<\/script>|<link rel="(?!preload).*?>/gs, '');
  const [font] = html.match(/assets\/[\w-]+\.woff2/);
  await inNewTab(phone, phone.blankUrl, ({ page }) =>
    page.evaluate(
      async ([text, path, bytes]) => {
        const cache = await caches.open('blank');
        await cache.put('plain', new Response(`<!doctype html>${text}`, { headers: { 'content-type': 'text/html' } }));
        await cache.put(path, new Response(new Uint8Array(bytes)));
      },
      [html, font, [...readFileSync(join(BUILT_APP, font))]],
    ),
  );
}

/** The least that any start could take: the same screen, with nothing to run and nothing that responds. */
export async function timePlainScreen(phone) {
  phone.plainScreen ??= cachePlainScreen(phone);
  await phone.plainScreen;
  return inNewTab(phone, `${phone.blankUrl}plain`, ({ page }) => page.evaluate(() => window.times), timePaint);
}
