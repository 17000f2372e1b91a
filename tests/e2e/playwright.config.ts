import { defineConfig } from '@playwright/test';
import { browserSettings } from './support/browser';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: browserSettings,
  projects: [
    { name: 'app', testIgnore: 'web/*' },
    // With CAPER_ALL_ON_WEB, it also tries the others. Those that reach into `caper-host` then fail.
    {
      name: 'web',
      use: { build: 'web', serviceWorkers: 'block' },
      grep: process.env.CAPER_ALL_ON_WEB ? undefined : /@web|web[\\/]/,
    },
  ],
});
