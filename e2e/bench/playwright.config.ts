import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: [
    'start.ts',
    'play.ts',
    'climb.ts',
    'search.ts',
    'transfer.ts',
    'sync.ts',
    'shapes.ts',
    'prep.ts',
    'numbers.ts',
  ],
  timeout: 0,
  expect: { timeout: 600_000 },
  workers: 1,
  reporter: 'list',
});
