import { defineConfig } from 'vitest/config';

/** These replace modules and globals. The rest share theirs, since loading the app for each file is a third of a run. */
const MOCKING = ['tests/platform/**/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    pool: 'threads',
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'app', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'platform', include: MOCKING } },
    ],
  },
});
