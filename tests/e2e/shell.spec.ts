import { SIZES, audit, auditLayout, expect, test } from './support';

test('settings are kept, and the shell fits every size with text at 200%', async ({ caper, page }) => {
  await caper.open({ room: 'hideout' });
  await audit(page);
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('switch', { name: 'Less motion' }).tap();
  await audit(page);
  await page.getByRole('slider', { name: 'Text size' }).press('End');
  await expect.poll(() => caper.call('settings.get')).toMatchObject({ textScale: 200, calmMotion: true });

  await caper.restart({ room: 'credits' });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expect(page.getByText('Narek Galstyan')).toBeVisible();
  await audit(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Caper' })).toBeVisible();
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await auditLayout(page);
  }
});

test("the system's Back button goes up one step at a time", async ({ caper, page }) => {
  const pressBack = () => page.evaluate(() => dispatchEvent(new Event('back-button')));
  await caper.open({ room: 'hideout' });
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('button', { name: 'Credits' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Credits');
  await caper.drop('later.json', '{"format":"caper","version":99,"kind":"alias"}');
  await expect(page.getByRole('dialog')).toContainText('update Caper to open this');
  await audit(page);

  for (const title of ['Credits', 'Settings', 'Caper']) {
    await pressBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
});

test('files that are dropped together wait until each has had its say', async ({ caper, page }) => {
  await caper.open({ room: 'settings' });
  await page.getByRole('button', { name: 'Back up everything' }).tap();
  await expect(page.getByText('Everything is backed up.')).toBeVisible();
  const [backup] = await caper.saved();
  await caper.drop('letter.txt', 'Dear Sir');
  await caper.drop(backup.name, backup.bytes);
  await caper.drop('Vase.txt', '2 2\nX.\nXX\n\n.X\nXX\n');

  await page.getByRole('button', { name: 'Got it' }).tap();
  await page.getByRole('button', { name: 'Merge' }).tap();
  await expect(page.getByRole('dialog')).toContainText('no new wins and no newer work');
  await page.getByRole('button', { name: 'Got it' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Vase');
});

test('a held Escape closes one dialog, and the one below stays modal', async ({ caper, page }) => {
  await caper.play('safe', { number: 1 });
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'How it works' }).tap();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Escape');
  await expect(page.locator('dialog:modal')).toContainText('Lying low');
});
