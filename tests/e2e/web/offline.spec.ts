import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, type Caper } from '../support';
import { BUILT_SITE } from '../support/site';
import type { SiteCaper } from '../support/site-caper';
import { begin, button, escapeToHideout, expectBegun, FIRST_SNIP } from '../support/site-play';

const LETTERING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text y="50">Hi</text></svg>';

const siteOf = (caper: Caper) => (caper as SiteCaper).site;
const untilCached = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

/** A later build, in which every script has another name. */
function nextEdition(folder: string) {
  cpSync(BUILT_SITE, folder, { recursive: true });
  const rename = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|html)$/.test(name)) continue;
    const path = join(folder, name);
    writeFileSync(path, rename(readFileSync(path, 'utf8')).replace(/(index\.html",revision:")/, '$1next'));
    renameSync(path, join(folder, rename(name)));
  }
  return folder;
}

/** Uses what loads late: a room's script, a helper's worker, the drawing module and its fonts. */
async function useLateParts(caper: Caper, page: Page) {
  await button(page, /The Heist/).tap();
  await page.locator('.tiles button').first().tap();
  const hint = button(page, 'Hint');
  await hint.tap();
  await expect(hint).toHaveText(/[12]\/3/);
  await hint.tap();
  await expect(hint).toHaveText(/[23]\/3|Hint/);
  await caper.willPick('lettering.svg', LETTERING);
  expect(await caper.call('files.pick')).toMatchObject({
    warnings: [expect.stringContaining('Text became outlines')],
  });
  await escapeToHideout(page);
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('one visit is enough to play offline, and an update waits for the hideout', async ({
    caper,
    page,
    cdp,
  }) => {
    const site = siteOf(caper);
    await caper.open({ room: 'hideout' });
    await page.evaluate(() => caches.open(`workbox-precache-v2-${new URL('beta/', location.href)}`));
    await untilCached(page);
    expect((await cdp.send('Page.getAppManifest')).errors).toEqual([]);

    site.isUp = false;
    await useLateParts(caper, page);
    await page.goto('about:blank');
    await page.goto(`${caper.address}/?from=chat`);
    await page.getByRole('heading').first().waitFor();
    await escapeToHideout(page);
    await useLateParts(caper, page);

    [site.isUp, site.folder] = [true, nextEdition(test.info().outputPath('next'))];
    await caper.open(FIRST_SNIP);
    await begin(page);
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting), {
        timeout: 60_000,
      })
      .toBe(true);
    await expect(button(page, 'Update now')).toBeHidden();
    await escapeToHideout(page);
    // The host has dropped this room's script.
    await button(page, /The Safe/).tap();
    await expect(button(page, /Petty Cash/).first()).toBeVisible();
    await escapeToHideout(page);

    await button(page, 'Update now').tap();
    await expect(page.locator('script[src$="-next.js"]')).toBeAttached();
    await caper.open(FIRST_SNIP);
    await expectBegun(page);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  });
});

test('each download that fails is told plainly, and a retry works', async ({ caper, context }) => {
  // The fixture's own page would fail the test for the errors in its console.
  const page = await context.newPage();
  for (const [files, retry] of [
    ['**/index-*.js', 'Try again'],
    ['**/backend_bg*', 'Try again'],
    ['**/Room-*.js', 'Reload'],
  ]) {
    await page.route(files, (route) => route.abort());
    await page.goto('about:blank');
    await page.goto(`${caper.address}/`, { waitUntil: 'commit' });
    await expect(page.getByText('Check your connection').filter({ visible: true })).toBeVisible();
    await page.unroute(files);
    await button(page, retry).tap();
    await expect(button(page, 'That’s me')).toBeVisible();
  }

  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('too old');
});
