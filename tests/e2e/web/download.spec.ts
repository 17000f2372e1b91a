import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, expect, test } from '../support';
import { cut } from '../support/bomb';
import { SiteCaper } from '../support/site-caper';
import { button, FIRST_SNIP } from '../support/site-play';
import { Touch } from '../support/touch';

const BUDGET = 1_500_000;
/** What a first screen must do without. The renderer holds three.js. */
const LATER = /_rest|drawing_bg|trends_bg|dejavu|renderer/;

test('each first screen shows within the budget, with no module but the first', async ({
  app,
  caper,
  page,
}) => {
  caper.site.compresses = true;
  caper.site.withheld = LATER;
  await app.call('settings.setSite', `${caper.address}/`);
  const screens = [[`${caper.address}/`, page.getByRole('button', { name: 'Surprise me' })] as const];
  for (const game of ['shadow', 'heist', 'safe', 'pickpocket', 'bomb']) {
    const { level, title } = (await app.call('play.levels', game)).chapters[0].levels[1];
    const { link } = await app.call(
      'files.share',
      (await app.call('play.shareLevel', { game, level })).ticket,
    );
    screens.push([link, page.getByRole('heading', { name: title })]);
  }

  for (const [address, shown] of screens) {
    await page.goto('about:blank');
    caper.site.sent.length = 0;
    await page.goto(address);
    await expect(shown).toBeVisible();
    // A worker that waits for the rest of its module answers nothing.
    await caper.call('player.current');
    const sent = new Map(caper.site.sent.map(({ name, bytes }) => [name, bytes]));
    const bytes = [...sent.values()].reduce((sum, size) => sum + size);
    expect(bytes, address).toBeLessThan(BUDGET);
  }
});

test('a room’s text is not downloaded before the room', async ({ caper, page }) => {
  caper.site.withheld = LATER;
  await page.goto(`${caper.address}/`);
  await expect(page.getByRole('button', { name: 'Surprise me' })).toBeVisible();
  const scripts = caper.site.sent.filter(({ name }) => name.endsWith('.js'));
  const code = scripts.map(({ name }) => readFileSync(join(caper.site.folder, name), 'utf8')).join();
  const hasText = (area: string) =>
    new RegExp(String.raw`\b${area}_\w+ = `).test(code.replaceAll('\\n', ' '));
  expect(['alias', 'bomb', 'clued', 'heist', 'safe'].filter(hasText)).toEqual(['alias']);
});

test('a challenge opens without the second half of any module', async ({ app, caper, page }) => {
  caper.site.withheld = /_rest|dejavu/;
  await app.call('settings.setSite', `${caper.address}/`);
  const challenge = readFileSync(join(ROOT, 'tests/fixtures/codes/challenge.caper.json'), 'utf8');
  await page.goto((await app.call('files.share', (await app.call('files.paste', challenge)).ticket)).link);
  await expect(page.getByRole('button', { name: 'Lift the key' })).toBeVisible();
});

test('a game plays and saves without the second half', async ({ caper, page }) => {
  caper.site.withheld = LATER;
  await caper.open(FIRST_SNIP);
  await button(page, 'Open it').tap();
  await expect(page.getByText('Swipe across the red wire')).toBeVisible();
  const clock = await page.locator('main').textContent();
  await expect(page.locator('main')).not.toHaveText(clock);
  await cut(page, new Touch(await page.context().newCDPSession(page)), 'red');
});

test('a game outwaits a connection that is lost before the second half has come', async ({
  caper,
  context,
}) => {
  // The fixture's own page would fail the test for the errors in its console.
  const page = await context.newPage();
  const player = await SiteCaper.on(page, caper.site);
  await context.route(/_rest/, (route) => route.abort());
  await player.open(FIRST_SNIP);
  await button(page, 'Open it').tap();
  const backup = player.call('backup.status');
  await expect(page.getByRole('dialog', { name: 'The line went dead' })).toBeVisible();

  await context.unroute(/_rest/);
  await backup;
  await expect(page.locator('dialog, .lid')).toHaveCount(0);
  await cut(page, new Touch(await context.newCDPSession(page)), 'red');
});
