import type { Page } from '@playwright/test';
import { audit, expect, test } from './support';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

test('the path, the collection and endless play are all at the top', async ({ caper, page }) => {
  const { chapters } = await caper.call('play.levels', 'shadow');
  const [first] = chapters.find(({ isSide }) => isSide).levels;
  await caper.open({ room: 'forgery' });
  for (const name of [/^Next up/, /^Endless/, /^Workshop/, /^Collection/])
    await expect(button(page, name)).toBeInViewport({ ratio: 0.9 });
  await audit(page);

  await button(page, /^Collection/).tap();
  await expect(button(page, `1. ${first.title}, 0 of 3 stars`)).toBeInViewport();
  await button(page, 'Back').tap();

  await button(page, /^Endless/).tap();
  await button(page, 'Glass').tap();
  await button(page, /Rookie/).tap();
  await expect(page.getByRole('heading', { name: /^No\./ })).toBeVisible();
});

test('a figure is named on its card only once it is won', async ({ caper, page }) => {
  const text = 'title: Seat\n\nvariety: counted\nfigure: Stool\ncolour w: wood\nlayer:\nw.w\nlayer:\nwww\n';
  const { level } = await caper.keep('seat.txt', text);
  await caper.open({ room: 'forgery' });
  await expect(button(page, /^Seat, 0 of 3/)).toHaveAccessibleDescription(/Counted Grade 1 of 5/);

  const { session } = (await caper.call('play.open', { to: 'play', game: 'shadow', level })).started;
  await caper.call('play.step', {
    session,
    actions: [{ tick: 0, input: { do: 'input', input: { is: 'clear-zeros' } } }],
  });
  await page.reload();
  await caper.open({ room: 'forgery' });
  await expect(button(page, /^Stool, 3 of 3/)).toBeVisible();
});
