import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: ['run.ts', 'sync.ts', 'prep.ts'],
  timeout: 0,
  expect: { timeout: 600_000 },
  workers: 1,
  reporter: 'list',
});
