/** The shortest game there is, for tests of what the site does around a game. */
import { expect, type Page } from '@playwright/test';
import { cut, liftLid } from './bomb';
import type { Caper } from './caper';
import { Touch } from './touch';

export const FIRST_SNIP = {
  room: 'bomb',
  play: { to: 'play', game: 'bomb', level: { from: 'campaign', id: 'first-snip' } },
} as const;

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const hideout = (page: Page) => page.locator('.hideout[aria-busy=false]');
export const addressOf = (site: { address: string }, route: object) =>
  `${site.address}/#${encodeURIComponent(JSON.stringify(route))}`;

export async function linkToFirstSnip(caper: Caper) {
  const { game, level } = FIRST_SNIP.play;
  const { ticket } = await caper.call('play.shareLevel', { game, level });
  return (await caper.call('files.share', ticket)).link as string;
}

async function cutWires(page: Page, ...colours: string[]) {
  await cut(page, new Touch(await page.context().newCDPSession(page)), ...colours);
}

/** Cuts two of the four wires. */
export async function begin(page: Page) {
  await liftLid(page);
  await cutWires(page, 'red', 'yellow');
}

export async function expectBegun(page: Page) {
  await button(page, 'Resume').tap();
  await expect(page.locator('.isCut')).toHaveCount(2);
}

export async function finish(page: Page) {
  await cutWires(page, 'blue', 'green');
  await expect(page.getByRole('dialog')).toContainText('(met)');
}

export async function escapeToHideout(page: Page) {
  await expect(async () => {
    await page.keyboard.press('Escape');
    await expect(hideout(page)).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
}
