import { expect, test } from '../support';

const BUDGET = 1_500_000;
/** What a first screen must do without. */
const LATER = /backend_rest|drawing_bg|trends_bg|dejavu/;

// It would download every file.
test.use({ serviceWorkers: 'block' });

test('each first screen shows within the budget, with no module but the first', async ({ app, caper, page }) => {
  caper.site.compresses = true;
  caper.site.withheld = LATER;
  await app.call('settings.setSite', `${caper.address}/`);
  const screens = [[`${caper.address}/`, page.getByRole('button', { name: 'Surprise me' })] as const];
  for (const game of ['shadow', 'heist', 'safe', 'pickpocket', 'bomb']) {
    const { level, title } = (await app.call('play.levels', game)).chapters[0].levels[1];
    const { link } = await app.call('files.share', (await app.call('play.shareLevel', { game, level })).ticket);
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
    console.log(address, bytes, [...sent].filter(([, size]) => size > 30000).join(' '));
    expect(bytes, address).toBeLessThan(BUDGET);
  }
});
