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
});
