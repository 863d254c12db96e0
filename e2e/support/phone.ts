import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { browserFor } from './browser';
import { newSite, scratchFolder } from './site';

/** Lets a test choose the app's next faces. A die draws one word, and an id several. */
function acceptLoadedDice() {
  const draw = crypto.getRandomValues.bind(crypto);
  window.loadedFaces = [];
  crypto.getRandomValues = (words) =>
    words.length === 1 && window.loadedFaces.length > 0 ? words.fill(window.loadedFaces.shift() - 1) : draw(words);
}

/** Lets a test ask whether the app took its last tap for the second half of a double tap. */
function watchTaps() {
  addEventListener('click', (event) => event.isTrusted && Object.assign(window, { lastTap: event }), true);
}

/** In one step, since the notice leaves by itself and a busy machine could miss its button. */
function dismissReady() {
  const isReady = document.body.textContent.includes('Ready for offline use.');
  if (isReady) document.querySelector('button[aria-label=Dismiss]').click();
  return isReady;
}

/** Waits until the sheets on show are those in the history, and says whether the last tap was ignored. */
async function afterTap() {
  const isBehind = () => (history.state?.sheets?.length ?? 0) > document.querySelectorAll('dialog[open]').length;
  for (let waits = 0; waits < 500 && isBehind(); waits++) await new Promise((later) => setTimeout(later, 10));
  return window.lastTap?.defaultPrevented;
}

/**
 * A browser of its own, used as a person would. It counts its taps and notes every fault. Given a `sharedBrowser`, it
 * is a private window of that, which is quicker to open but has no profile on disk to restart from.
 */
export class Phone {
  taps = 0;
  faults = [];
  requests = [];

  constructor(site, options = {}) {
    this.site = site;
    this.options = options;
    this.profile = options.sharedBrowser ? undefined : scratchFolder();
  }

  /** Opens the app from its host and caches nothing, at half the cost of installing it. */
  static async browse(options = {}) {
    const phone = new Phone(await newSite(), { ...options, uncached: true });
    await phone.launch();
    await phone.page.waitForLoadState('networkidle');
    return phone;
  }

  /** Visits once, and unless `online` is set, takes the server away. With `unready`, the install is to fail. */
  static async install({ online = false, unready = false, site = undefined, ...options } = {}) {
    const phone = new Phone(site ?? (await newSite()), options);
    await phone.launch();
    if (unready) return phone;
    await phone.page.waitForFunction(dismissReady, undefined, { polling: 50, timeout: 60_000 });
    if (!online) phone.site.stop();
    return phone;
  }

  async launch() {
    const { beforeLoad, fullBrowser, args, uncached, sharedBrowser, ...options } = this.options;
    const device = {
      viewport: { width: 390, height: 844 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    };
    this.context = await (sharedBrowser?.newContext(device) ??
      chromium.launchPersistentContext(this.profile, { ...browserFor({ fullBrowser, args }), ...device }));
    this.context.setDefaultTimeout(20_000);
    this.context.on('weberror', (error) => this.faults.push(String(error.error())));
    this.context.on(
      'console',
      (message) => /Content.Security.Policy/.test(message.text()) && this.faults.push(message.text()),
    );
    this.context.on('request', (request) => this.requests.push(request.url()));
    await this.context.addInitScript(acceptLoadedDice);
    await this.context.addInitScript(watchTaps);
    if (uncached) await this.context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    await beforeLoad?.(this);
    await this.page.goto(this.site.url);
  }

  async restart(options = {}) {
    if (!this.profile) throw new Error('Only a phone that is lasting or installed can restart.');
    await this.context.close();
    Object.assign(this.options, options);
    await this.launch();
  }

  /** Another tab of the same browser. */
  async newTab(route = '') {
    const tab = Object.assign(Object.create(this), { page: await this.context.newPage() });
    await tab.page.goto(`${this.site.url}#/${route}`);
    return tab;
  }

  async remove() {
    await this.context.close();
    this.site.remove();
    if (this.profile) rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** What can be reached: the top sheet, or else the page. */
  get front() {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))').last();
  }

  get status() {
    return this.page.getByRole('status');
  }

  get articles() {
    return this.page.getByRole('article');
  }

  find(role, name) {
    return this.front.getByRole(role, { name, exact: typeof name === 'string' });
  }

  button(name) {
    return this.find('button', name);
  }

  async tap(...names) {
    for (const name of names) {
      this.taps++;
      await this.press(this.button(name).or(this.find('link', name)).or(this.find('switch', name)).first());
    }
  }

  /** One deliberate tap. A test can tap one spot twice sooner than a person means to, so an ignored tap is made again. */
  async press(control) {
    // A sheet may have to load first. Until it is up, the next step would act on the page behind it.
    const ignored = () => this.page.evaluate(afterTap).catch(() => false);
    await control.click();
    for (let tries = 0; tries < 20 && (await ignored()); tries++) {
      await this.page.waitForTimeout(150);
      await control.click();
    }
  }

  /** Taps a sheet's closing button, and waits for the sheet to go. */
  async submit(name = 'Save') {
    const sheet = await this.front.elementHandle();
    await this.tap(name);
    await sheet.waitForElementState('hidden');
    // Its history entry goes a moment later, and would take a visit made meanwhile with it.
    await this.page.evaluate(afterTap).catch(() => undefined);
  }

  async tapsFor(flow) {
    const before = this.taps;
    await flow();
    return this.taps - before;
  }

  type(label, text) {
    return this.front.getByLabel(label, { exact: true }).fill(text);
  }

  /** Taps a stepper's number and types over it. Each digit counts as a tap. */
  async keyNumber(label, number) {
    await this.find('textbox', label).click();
    await this.page.keyboard.type(`${number}`);
    this.taps += 1 + `${number}`.length;
  }

  select(label, option) {
    return this.front.getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  async visit(route) {
    await this.page.evaluate((hash) => location.assign(hash), `#/${route}`);
  }

  sees(text) {
    return expect(this.page.locator('body')).toContainText(text);
  }

  loadDice(...faces) {
    return this.page.evaluate((loaded) => {
      window.loadedFaces = loaded;
    }, faces);
  }

  /** Taps a button with the app's dice loaded, and waits until they have all been thrown. */
  async rollWith(name, ...faces) {
    await this.loadDice(...faces);
    await this.tap(name);
    await this.page.waitForFunction(() => window.loadedFaces.length === 0);
  }

  /** Taps real dice into the keypad, once it asks for them. */
  async keyIn(title, ...faces) {
    await expect(this.page.getByRole('dialog', { name: title })).toBeVisible();
    await this.tap(...faces.map(String));
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap(name)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
  }

  async upload(name, text) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(name)]);
    const file = join(this.site.root, 'anything.bin');
    writeFileSync(file, text);
    await chooser.setFiles(file);
  }

  async restore(backup) {
    await this.visit('backup');
    await this.upload('Open a backup file', backup);
    await this.tap('Restore');
    await this.page.waitForURL(/#\/log$/, { timeout: 300_000 });
  }

  /** The entries as they are on disk, oldest first. */
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const database = await result(indexedDB.open('bismuth'));
      const rows = await result(database.transaction('entries').objectStore('entries').getAll());
      database.close();
      return rows.map((row) => row.entry);
    });
  }
}
