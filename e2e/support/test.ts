import { test as base, expect } from '@playwright/test';
import { Phone } from './phone';

/**
 * Every test also checks that nothing threw, broke the content policy or left the app's origin.
 * A phone installs the app only if it is `offline` (its host then goes), `online` or `unready`.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  newPhone: async ({}, use) => {
    const phones = [];
    await use(async ({ offline = false, ...options } = {}) => {
      const installs = offline || options.online || options.unready;
      const phone = await (installs ? Phone.install(options) : Phone.browse(options));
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
  offlinePhone: async ({ newPhone }, use) => use(await newPhone({ offline: true })),
});

export { expect };
