// Draws the app's icon, a hopper crystal seen from above, into public/.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-program.js';

const STEP_HUES = [
  [44, 330],
  [325, 255],
  [255, 188],
  [185, 140],
  [48, 28],
];

function step([from, to], index) {
  const outer = 150 - index * 30;
  const inner = outer - 21;
  const shift = index * 3;
  const face = (turn, light) =>
    `<path d="M${-outer} ${-outer}H${outer}L${inner} ${-inner}H${-inner}Z" transform="rotate(${turn})" fill="${light > 0 ? '#fff' : '#000'}" opacity="${Math.abs(light)}"/>`;
  return `<linearGradient id="s${index}" x2="1" y2="1"><stop stop-color="hsl(${from} 88% 66%)"/><stop offset="1" stop-color="hsl(${to} 84% 68%)"/></linearGradient>
<g transform="translate(${shift} ${shift})"><rect x="${-outer}" y="${-outer}" width="${outer * 2}" height="${outer * 2}" fill="url(#s${index})"/>${face(0, 0.16)}${face(90, -0.12)}${face(180, -0.3)}<rect x="${-inner}" y="${-inner}" width="${inner * 2}" height="${inner * 2}" fill="#0b0c10"/></g>`;
}

function icon(scale, radius) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><rect width="512" height="512" rx="${radius}" fill="#0b0c10"/>
<g transform="translate(256 256) scale(${scale}) rotate(45)">${STEP_HUES.map(step).join('\n')}</g></svg>\n`;
}

const rounded = icon(1.05, 96);
writeFileSync('public/icon.svg', rounded);

const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, size, svg] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, icon(0.92, 0)],
  ['apple-touch-icon', 180, icon(1, 0)],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
