import { defineConfig } from '@playwright/test';

export default defineConfig({ testMatch: 'take.ts', timeout: 120_000, reporter: 'list' });
