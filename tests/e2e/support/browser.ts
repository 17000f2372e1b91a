import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium as browserType } from '@playwright/test';

export const SIZES = {
  phone: { width: 390, height: 844 },
  phoneWide: { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

export const findProgram = (name: string) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

// The shell draws no browser around the page, which saves a quarter of the tests' work.
const chromium =
  process.env.CAPER_CHROMIUM ?? findProgram('chromium-headless-shell') ?? findProgram('chromium');

export const browserSettings = {
  viewport: SIZES.phone,
  hasTouch: true,
  actionTimeout: 20_000,
  permissions: ['clipboard-read', 'clipboard-write'],
  // Without a Chromium of its own, Windows has Edge and a Mac most often Chrome.
  channel: chromium ? undefined : process.platform === 'win32' ? 'msedge' : 'chrome',
  launchOptions: {
    executablePath: chromium,
    args: ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking'],
  },
};

/** A Chromium whose files are in `folder`. Any other context is a private window, with its files in memory. */
export function launchOnDisk(folder: string) {
  const { launchOptions, ...settings } = browserSettings;
  return browserType.launchPersistentContext(folder, {
    ...settings,
    ...launchOptions,
    serviceWorkers: 'block',
  });
}
