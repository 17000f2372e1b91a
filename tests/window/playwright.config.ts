import { defineConfig } from '@playwright/test';

// Playwright only runs these. The window is driven through WebKitGTK's own WebDriver.
export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/window',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: 'list',
});
