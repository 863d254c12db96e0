import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import project from './package.json' with { type: 'json' };

process.env.VITE_VERSION ??= project.version;

/** Picks out modules by their file names. */
const named =
  (...names: string[]) =>
  (id: string) =>
    names.includes(parse(id).name);

const FIRST_SCREEN_EXTRAS = [
  'AnswerSheet',
  'InstallOffer',
  'LeftOffLink',
  'MajorOdds',
  'MajorRuling',
  'NameSheet',
  'RealDice',
  'UnfinishedSheet',
];
const USED_ALL_OVER = ['undoing', 'rebuild', 'keyboard', 'FileButton', 'Progress', 'SaveFile'];

/**
 * Each file is a round trip to the service worker, so these few hold what everyone uses. Each takes its modules and
 * all that they import, less what an earlier one holds. The rest split as they are imported.
 */
const FILES = [
  { name: 'paint', tags: ['$initial' as const] },
  // With workbox-window, so that a first visit that got far enough to roll can always finish installing.
  { name: 'roll', test: named('connected', 'workbox-window.prod.es5') },
  { name: 'tabs', test: named('screens', ...FIRST_SCREEN_EXTRAS, ...USED_ALL_OVER) },
];

/** The oldest browsers that are supported. The script in index.html turns away those that would crash. */
const BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

/** How a policy allows the page's one inline script or style. */
function hashOfInline(tag: 'script' | 'style', html: string): string {
  const text = new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(html)?.[1]?.replaceAll('\r\n', '\n') ?? '';
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function policyFor(html: string): string {
  return [
    "default-src 'none'",
    // The QR decoder is WebAssembly.
    `script-src 'self' 'wasm-unsafe-eval' ${hashOfInline('script', html)}`,
    `style-src ${hashOfInline('style', html)}`,
    ...['img', 'font', 'connect', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Saves the start a round trip for its styles, and the drawing of an empty page while its script loads. */
const paintOnce: Plugin = {
  name: 'paint-once',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { bundle = {} }) =>
      html
        .replace('<script type="module"', '$& blocking="render"')
        .replace(/<link rel="stylesheet".*? href="\.\/(.*?)">/, (_link, path) => {
          const { source } = bundle[path] as { source: string };
          delete bundle[path];
          return `<style>${source.replaceAll('url(./', 'url(./assets/')}</style>`;
        }),
  },
};

/** In the page itself, since a static host may not let anyone set headers. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) =>
      html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}">\n    <title>`),
  },
};

/** Has Chrome compile each file on another thread as it arrives, and not a function at a time in the middle of a tap. */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    // The hint counts only at the very top, where Vite puts code of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** Vite's list of licences leaves out what only a worker uses. */
const decoderLicences: Plugin = {
  name: 'decoder-licences',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const name of ['barcode-detector', 'zxing-wasm']) {
        const licence = readFileSync(join(import.meta.dirname, 'node_modules', name, 'LICENSE'), 'utf8');
        (bundle['licenses.md'] as { source: string }).source += `\n## ${name}\n\n${licence}`;
      }
    },
  },
};

const icon = (name: string, size: number, purpose = 'any') => ({
  src: `${name}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const screenshot = (name: string, label: string, sizes = '780x1688', form_factor: 'narrow' | 'wide' = 'narrow') => ({
  src: `screenshots/${name}.png`,
  type: 'image/png',
  label,
  sizes,
  form_factor,
});

export default defineConfig({
  base: './',
  // Dexie's ES2021 build is smaller than its default one, and needs no CommonJS shim.
  resolve: { alias: { dexie: join(import.meta.dirname, 'node_modules/dexie/dist/modern/dexie.mjs') } },
  build: {
    target: BROWSERS,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
    rolldownOptions: { optimization: { inlineConst: true }, output: { codeSplitting: { groups: FILES } } },
  },
  plugins: [
    paintOnce,
    contentSecurityPolicy,
    compileAhead,
    decoderLicences,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: { rollupFormat: 'iife', globPatterns: ['*.{html,svg,png}', 'assets/*'] },
      includeManifestIcons: false,
      manifest: {
        name: 'Bismuth',
        short_name: 'Bismuth',
        description: project.description,
        start_url: './',
        scope: './',
        display: 'standalone',
        background_color: '#0b0c10',
        theme_color: '#0b0c10',
        categories: ['games', 'utilities'],
        icons: [icon('icon-192', 192), icon('icon-512', 512), icon('icon-maskable', 512, 'maskable')],
        shortcuts: Object.entries({
          climb: 'Climb',
          machines: 'Machines',
          dice: 'Dice tray',
          sync: 'Sync',
        }).map(([route, name]) => ({
          name,
          url: `./#/${route}`,
          icons: [icon('icon-192', 192)],
        })),
        screenshots: [
          screenshot('dissect', 'A dissection and its haul'),
          screenshot('climb', 'The stakes of a climb'),
          screenshot('machine', 'A machine in GM view'),
          screenshot('party', 'The party’s packs'),
          screenshot('recap', 'An evening told as a story'),
          screenshot('tablet', 'Climbing on a tablet', '1180x820', 'wide'),
        ],
      },
    }),
  ],
});
