import { test as base, expect } from '@playwright/test';
import { Phone } from './phone';

/** Every test also checks that nothing threw, broke the content policy or left the app's origin. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  newPhone: async ({}, use) => {
    const phones = [];
    await use(async (options) => {
      const phone = await Phone.install(options);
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
});

export { expect };
