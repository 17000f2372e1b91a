import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit, expect, test } from './support';

const alias = (name) => ({ profile: null, alias: { name, layers: [], ink: [] } });
const names = async (caper) => (await caper.call('alias.roster')).map(({ name }) => name).sort();

test('a backup is made in the settings, and merged or restored from a dropped file @web', async ({
  caper,
  page,
}) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).first().tap();
  const magpie = await caper.call('alias.save', alias('Magpie'));
  await caper.open({ room: 'settings' });
  await press('Back up everything');
  await expect(page.getByText('Everything is backed up.')).toBeVisible();
  const [backup] = await caper.saved();
  await caper.call('alias.save', alias('Weasel'));
  await caper.call('alias.delete', magpie);

  await caper.drop(backup.name, backup.bytes);
  await expect(page.getByRole('dialog')).toContainText('Magpie');
  await audit(page);
  await press('Restore');
  await expect(page.getByRole('button', { name: 'Magpie: change alias' })).toBeVisible();
  expect(await names(caper)).toEqual(['Magpie']);

  await press('Settings');
  await expect(page.getByText('Before a restore')).toBeVisible();
  await press('Look');
  await press('Merge');
  await expect(page.getByText('The backup is merged.')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['1 alias']);
  await audit(page);
  expect(await names(caper)).toEqual(['Magpie', 'Weasel']);
});

test('a damaged database gives way to the latest automatic backup', async ({ caper, page }) => {
  test.skip(process.platform === 'win32', 'Windows does not let go of the open database.');
  await page.clock.install();
  await caper.call('alias.save', alias('Magpie'));
  await caper.open({ room: 'credits' });
  await expect(page.getByRole('heading', { name: 'Credits' })).toBeVisible();
  await page.clock.fastForward('01:00');
  await expect.poll(async () => (await caper.call('backup.status')).snapshots).toHaveLength(1);

  for (const name of readdirSync(caper.dataFolder).filter((name) => name.startsWith('caper.sqlite'))) {
    rmSync(join(caper.dataFolder, name));
  }
  writeFileSync(join(caper.dataFolder, 'caper.sqlite'), 'rot '.repeat(100));
  await caper.restart();
  await expect(page.getByRole('alert')).toContainText('Magpie');
  await audit(page);
  await page.getByRole('button', { name: 'Restore' }).tap();
  await expect(page.getByRole('button', { name: 'Magpie: change alias' })).toBeVisible();
});

test('a screen that throws shows a way back, and the log says why', async ({ caper, page }) => {
  await caper.call('alias.save', alias('Magpie'));
  await page.route('**/call/backup.status', (route) =>
    route.fulfill({ json: { reply: { unsaved: null, snapshots: [null] } } }),
  );
  await caper.open({ room: 'settings' });
  await expect(page.getByRole('alert')).toContainText('Tripped a wire!');
  await expect.poll(() => readFileSync(join(caper.dataFolder, 'caper.log'), 'utf8')).toContain('ERROR page:');

  await page.getByRole('button', { name: 'Save the log' }).tap();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(String((await caper.saved())[0].bytes)).toMatch(/INFO Caper .* starts[^]*ERROR page: .*null/);
  await page.getByRole('button', { name: 'Back to the hideout' }).tap();
  await expect(page.getByRole('button', { name: 'Magpie: change alias' })).toBeVisible();
});

test('a real-time game pauses when the phone turns to something else', async ({ caper, page }) => {
  const level = { from: 'campaign', id: 'first-dip' } as const;
  await caper.open({ room: 'pickpocket', play: { to: 'play', game: 'pickpocket', level } });
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('suspended')));
  await expect(page.getByRole('dialog', { name: 'Lying low' })).toBeVisible();
});
