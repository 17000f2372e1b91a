import { defineConfig } from '@playwright/test';
import { browserSettings } from './support/browser';

const triesBoth = Boolean(process.env.CAPER_BOTH_BUILDS);

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: browserSettings,
  // A test in `web/` or with `@web` in its title runs on the static site, and any other on the app's page.
  // CAPER_BOTH_BUILDS tries each on both. On the site, one that watches `caper-host` then fails.
  // The two run side by side, and each empties its own folder.
  projects: [
    {
      name: 'app',
      outputDir: '../../test-results/app',
      testIgnore: 'web/*',
      grepInvert: triesBoth ? undefined : /@web/,
    },
    {
      name: 'web',
      outputDir: '../../test-results/web',
      use: { build: 'web', serviceWorkers: 'block' },
      grep: triesBoth ? undefined : /@web|web[\\/]/,
    },
  ],
});
