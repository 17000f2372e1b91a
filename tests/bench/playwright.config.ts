import { defineConfig } from '@playwright/test';
import tests from '../e2e/playwright.config';

// Playwright only runs these: they print figures, and assert no time.
export default defineConfig({ ...tests, projects: undefined, testMatch: '*.bench.ts', timeout: 600_000 });
