import { defineConfig } from '@playwright/test';

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  // A test spends much of its time waiting for frames, so three keep two cores busy.
  workers: 3,
  reporter: 'list',
  testDir: 'e2e',
});
