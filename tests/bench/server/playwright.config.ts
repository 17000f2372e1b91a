import { defineConfig } from '@playwright/test';

// `cargo xtask bench-server` runs these, with a PostgreSQL of their own. They open no browser.
export default defineConfig({
  testMatch: '*.load.ts',
  outputDir: '../../../test-results/bench-server',
  timeout: 900_000,
  workers: 1,
  reporter: 'list',
});
