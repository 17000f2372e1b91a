import { audit, expect, test } from './support';

test('a dropped file that is not ours gets a message', async ({ caper, page }) => {
  await caper.open({ room: 'hideout' });
  await expect(page.getByRole('heading', { name: 'Caper' })).toBeVisible();
  await caper.drop('later.json', '{"format":"caper","version":99,"kind":"alias"}');
  await expect(page.getByRole('dialog')).toContainText('update Caper to open this');
  await audit(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});
