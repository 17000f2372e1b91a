import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect, type CDPSession, type Page } from '@playwright/test';
import { Caper } from './caper';
import { Site } from './site';
import { SiteCaper } from './site-caper';
import { Touch } from './touch';

export { audit, auditLayout, settle } from './audit';
export { SIZES } from './browser';
export type { WhichLevel } from './caper';
export { Caper, expect };

export const ROOT = resolve(import.meta.dirname, '../../..');
/** Where the built `caper-host` and `caper-cli` are. */
export const BINARIES = process.env.CAPER_BINARIES ?? join(ROOT, 'target/debug');

async function hosted(page: Page) {
  const data = mkdtempSync(join(tmpdir(), 'caper-'));
  const host = spawn(join(BINARIES, 'caper-host'), [join(ROOT, 'ui/dist-test'), data], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [address] = await once(createInterface(host.stdout), 'line');
  async function stop() {
    host.stdin.end();
    await once(host, 'exit');
    rmSync(data, { recursive: true });
  }
  return { caper: new Caper(page, address, data), stop };
}

async function onSite(page: Page) {
  const site = await Site.serve();
  return { caper: await SiteCaper.on(page, site), stop: () => site.stop() };
}

interface Fixtures {
  build: 'app' | 'web';
  caper: Caper;
  /** A second device, whose backend is the app's. It has no page of its own. */
  app: Caper;
  touch: Touch;
  cdp: CDPSession;
}

/**
 * A test with `caper`, `touch` and `cdp`, which fails on any error in the console. Its `build` is the app's page
 * in front of `caper-host`, or the static site.
 */
export const test = base.extend<Fixtures>({
  build: ['app', { option: true }],
  async caper({ page, build }, use) {
    const { caper, stop } = await (build === 'web' ? onSite(page) : hosted(page));
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.stack));

    await use(caper);

    const seen = [...errors];
    await page.close();
    await stop();
    expect(seen).toEqual([]);
  },
  async app({ page }, use) {
    const { caper, stop } = await hosted(page);
    await use(caper);
    await stop();
  },
  cdp: async ({ page }, use) => use(await page.context().newCDPSession(page)),
  touch: ({ cdp }, use) => use(new Touch(cdp)),
});
