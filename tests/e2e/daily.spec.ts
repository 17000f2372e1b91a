import { audit, auditLayout, expect, test, type Caper } from './support';
import { button } from './support/alias';
import { followHints } from './support/jobs';
import { win } from './support/solver';

const MONDAY = Date.parse('2027-01-04T12:00Z');

test.use({ timezoneId: 'UTC' });

/** Wins what is left of an attempt behind the page's back, the heist by its hints. */
async function finish(caper: Caper, attempt: string) {
  for (let play; (play = (await caper.call('jobs.get', attempt)).play);)
    await (play.game === 'heist' ? followHints : win)(caper, play);
}

test('the daily is one tap from launch, and ends in a result to post', async ({ caper, page }) => {
  await caper.setClock(MONDAY);
  await caper.open({ room: 'hideout' });
  const { daily } = await caper.call('jobs.board', 0);
  await button(page, 'Today’s job · Start a streak').tap();
  await expect(page.getByRole('heading', { name: `The twist ${daily.twist}` })).toBeVisible();

  await finish(caper, await caper.call('jobs.begin', daily.offer));
  await button(page, 'Back').first().tap();
  await button(page, 'Today’s job · 1 day in a row').tap();
  await button(page, 'Copy').tap();
  await expect(page.getByText('Result copied.')).toBeVisible();
  const post = await page.evaluate(() => navigator.clipboard.readText());
  expect(post.split(/\r?\n/)).toEqual([
    'Caper daily, Jan 4, 2027',
    expect.stringMatching(/^[💎💰🚨]{4}$/u),
    expect.stringMatching(/^\d of 4 stages clean · \d+:\d\d$/),
    expect.stringMatching(/^1 day in a row · A hint in stage \d$/),
  ]);
  await audit(page);

  await button(page, 'Picture').tap();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect((await caper.saved()).at(-1).name).toBe('Caper-daily-2027-01-04.png');
});

test('the calendar offers past days and none to come', async ({ caper, page }) => {
  await caper.setClock(MONDAY);
  await caper.open({ room: 'jobs' });
  await button(page, 'Past days').tap();
  await expect(page.getByRole('button', { name: /day, January \d/ })).toHaveCount(4);
  await expect(button(page, 'Later month')).toBeDisabled();
  await audit(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await auditLayout(page);

  await button(page, 'Earlier month').tap();
  await button(page, 'Monday, December 21').tap();
  await button(page, 'Pull this job').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Night Ferry Business');
  await button(page, 'Back').tap();
  await expect(page.getByRole('heading', { name: 'December 2026' })).toBeVisible();
});
