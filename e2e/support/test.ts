import { test as base, expect } from '@playwright/test';
import { browserFor } from './browser';
import { Phone } from './phone';

/**
 * Every test also checks that nothing threw, broke the content policy or left the app's origin.
 * A phone installs the app only if it is `offline` (its host then goes), `online` or `unready`.
 * One that is installed or `lasting` has a profile on disk, and can restart.
 */
export const test = base.extend({
  launchOptions: [browserFor({}), { scope: 'worker' }],
  newPhone: async ({ browser }, use) => {
    const phones = [];
    await use(async ({ offline = false, lasting = false, ...options } = {}) => {
      const installs = offline || options.online || options.unready;
      const sharedBrowser = lasting || options.fullBrowser || options.args ? undefined : browser;
      const phone = await (installs ? Phone.install(options) : Phone.browse({ ...options, sharedBrowser }));
      phones.push(phone);
      return phone;
    });
    for (const phone of phones) await phone.remove();
    for (const { faults, requests, site } of phones) {
      expect(faults).toEqual([]);
      expect(requests.filter((url) => new URL(url).port !== new URL(site.url).port)).toEqual([]);
    }
  },
  phone: async ({ newPhone }, use) => use(await newPhone()),
  lastingPhone: async ({ newPhone }, use) => use(await newPhone({ lasting: true })),
  offlinePhone: async ({ newPhone }, use) => use(await newPhone({ offline: true })),
});

export { expect };
