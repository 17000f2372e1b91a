import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { expect, test } from '../support';
import { launchOnDisk } from '../support/browser';
import { Site } from '../support/site';
import { SiteCaper } from '../support/site-caper';
import {
  begin,
  button,
  escapeToHideout,
  expectBegun,
  finish,
  FIRST_SNIP,
  hideout,
} from '../support/site-play';

const LEVEL = `wire: red plain 1 1
wire: blue striped 2 2
wire: green dotted 3 3
wire: white lined 4 4
clue: first 3
clue: in-order red lined striped`;

const warning = (page: Page) => page.getByText('may clear your progress');

test('a killed browser has kept the moves, the win and the import, and the win brings one warning', async () => {
  const site = await Site.serve();
  async function launch() {
    const context = await launchOnDisk(test.info().outputPath('profile'));
    const [page] = context.pages();
    const system = await context.browser().newBrowserCDPSession();
    async function kill() {
      const closed = once(context, 'close');
      const { processInfo } = await system.send('SystemInfo.getProcessInfo');
      // The worker's process goes first, so that it has no moment to tidy up.
      for (const type of ['renderer', 'browser'])
        for (const { id } of processInfo.filter((it) => it.type === type)) process.kill(id, 'SIGKILL');
      await closed;
    }
    return { caper: await SiteCaper.on(page, site), page, kill };
  }

  let { caper, page, kill } = await launch();
  await caper.open(FIRST_SNIP);
  await begin(page);
  await page.waitForTimeout(1000);
  await kill();

  ({ caper, page, kill } = await launch());
  await caper.open(FIRST_SNIP);
  await expectBegun(page);
  await finish(page);
  await kill();

  ({ caper, page, kill } = await launch());
  await caper.open({ room: 'hideout' });
  expect(await caper.call('play.progress')).toContainEqual(expect.objectContaining({ levelsWon: 1 }));
  // Chromium refuses to keep the data of a site that it hardly knows.
  await expect(warning(page)).toBeVisible();
  await button(page, 'Back up').tap();
  await expect(warning(page)).toBeHidden();
  await expect.poll(() => caper.saved()).toHaveLength(1);
  await caper.open({ room: 'hideout' });
  await expect(hideout(page)).toBeVisible();
  await expect(warning(page)).toBeHidden();
  await caper.keep('level.txt', LEVEL);
  await kill();

  ({ caper, page } = await launch());
  expect((await caper.call('play.levels', 'bomb')).own).toHaveLength(1);
  await page.context().close();
  site.stop();
});

test('a window that keeps nothing says so, and asks before it closes on work', async ({ caper, page }) => {
  await page.addInitScript(() => delete Navigator.prototype['storage' as string]);
  const asksFirst = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await caper.open({ room: 'settings' });
  await expect(page.getByText('Nothing is saved here')).toBeVisible();
  expect(await asksFirst()).toBe(false);
  await escapeToHideout(page);
  await button(page, /The Safe/).tap();
  await escapeToHideout(page);
  expect(await asksFirst()).toBe(true);
  await button(page, 'Settings').tap();
  await button(page, 'Back up everything').tap();
  await expect.poll(() => caper.saved()).toHaveLength(1);
  await expect.poll(asksFirst).toBe(false);
});

test('a full quota is reported, and the tab with the unsaved win keeps its turn', async ({
  caper,
  page,
  cdp,
}) => {
  const { origin } = new URL(caper.address);
  await caper.open(FIRST_SNIP);
  await begin(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await finish(page);
  await expect(page.getByText(/disk/)).toBeVisible();

  const second = await page.context().newPage();
  await second.goto(`${caper.address}/`);
  await button(second, 'Play here').tap();
  await expect(second.getByText('work that it could not save')).toBeVisible();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await button(second, 'Play here').tap();
  await expect(button(page, /here/)).toBeVisible();
});
