import { defineConfig } from '@playwright/test';

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  testDir: 'e2e',
});
