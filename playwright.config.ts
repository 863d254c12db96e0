import { defineConfig } from '@playwright/test';

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  // A test that passes only on its retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  testDir: 'e2e',
});
