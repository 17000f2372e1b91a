import type { Page } from '@playwright/test';
import { audit, expect, test } from '../support';
import {
  addressOf,
  begin,
  button,
  expectBegun,
  FIRST_SNIP,
  hideout,
  linkToFirstSnip,
} from '../support/site-play';

const isElsewhere = (page: Page) => expect(button(page, /Play here|Open it here/)).toBeVisible();
const takeOver = (page: Page) => button(page, /Play here|Open it here/).tap();

async function newTab(page: Page, address: string) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

test('three tabs take turns, and each finds the last one’s moves', async ({ caper, page }) => {
  await caper.open(FIRST_SNIP);
  await begin(page);
  const third = await newTab(page, `${caper.address}/`);
  const second = await newTab(page, await linkToFirstSnip(caper));
  await isElsewhere(third);
  await audit(third);

  await button(second, 'Open it here').tap();
  await expectBegun(second);
  await isElsewhere(page);
  await expect.poll(() => page.workers()).toEqual([]);

  await takeOver(third);
  await isElsewhere(second);
  await third.getByRole('heading', { name: 'Your alias' }).waitFor();
  await third.close();
  expect([...page.workers(), ...second.workers()]).toEqual([]);
  await takeOver(page);
  await expect(page.getByRole('heading', { name: /Your alias|Caper/ })).toBeVisible();
  expect(await caper.call('play.latest')).toMatchObject({ title: 'First Snip' });
});

test('a frozen tab lets go unasked, and one that hangs is named as the cause', async ({ caper, page }) => {
  // A page that Playwright keeps in view cannot be frozen.
  const tell = (event: string) => page.evaluate((it) => document.dispatchEvent(new Event(it)), event);
  await caper.open(FIRST_SNIP);
  await begin(page);
  // A browser hides a tab, which saves, before it freezes it.
  await page.waitForTimeout(1000);
  await tell('freeze');
  await tell('resume');
  await expectBegun(page);

  await tell('freeze');
  const second = await newTab(page, addressOf(caper, FIRST_SNIP));
  await expectBegun(second);
  await tell('resume');
  await isElsewhere(page);
  expect(page.workers()).toEqual([]);

  const cdp = await page.context().newCDPSession(second);
  await cdp.send('Debugger.enable');
  await cdp.send('Debugger.pause');
  const third = await newTab(page, addressOf(caper, FIRST_SNIP));
  await takeOver(third);
  await expect(third.getByRole('alert')).toContainText('another tab that does not answer');
  await cdp.send('Debugger.disable');
  await isElsewhere(second);
  await button(third, 'Try again').tap();
  await expectBegun(third);
});

test('Back goes up one step at a time, and leaves only from the hideout', async ({ caper, page }) => {
  const back = () => page.evaluate(() => history.back());
  const depth = (wanted: number) => page.waitForFunction((it) => history.state.depth === it, wanted);
  const link = await linkToFirstSnip(caper);
  await page.goto('about:blank');
  // At the launch, and then in the open tab.
  for (const leave of [back, () => button(page, 'Back').first().tap()]) {
    await page.goto(link);
    await button(page, 'Open it').waitFor();
    await depth(1);
    await leave();
    await depth(0);
    await expect(hideout(page)).toBeVisible();
    expect(page.url()).toBe(`${caper.address}/`);
  }

  await button(page, 'Settings').tap();
  await button(page, 'Credits').tap();
  await depth(1);
  await back();
  await expect(button(page, 'Open a backup')).toBeVisible();
  await depth(1);
  await back();
  await expect(hideout(page)).toBeVisible();

  // What Android does with Back while a dialog is open.
  await button(page, 'Open a file or code').tap();
  await page.getByRole('dialog').evaluate((dialog: HTMLDialogElement) => dialog.requestClose());
  await expect(page.getByRole('dialog')).toBeHidden();
  await depth(0);
  await back();
  await page.waitForURL('about:blank');
});
