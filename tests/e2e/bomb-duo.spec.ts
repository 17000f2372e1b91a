import { audit, expect, test } from './support';
import { cut, liftLid, showBomb } from './support/bomb';

test('the defuser hands the note over unread, and is sent back to it by the lamp', async ({
  caper,
  page,
  touch,
}) => {
  await showBomb(caper, page, { from: 'campaign', id: 'light-reading' });
  const envelope = page.getByRole('region', { name: 'For your partner' });
  await expect(envelope).toContainText(/\w{4}-\w{4}/);
  await expect(page.getByText('Open the lid once your partner has it.')).toBeVisible();
  await liftLid(page);
  await expect(
    page.getByRole('img', { name: 'The lamp is dark, and changes after 2 more cuts.' }),
  ).toBeVisible();
  await cut(page, touch, 'yellow', 'green');
  await expect(page.getByRole('img', { name: 'The lamp shows a diamond.' })).toBeVisible();
  await expect(page.getByText('The lamp has changed!')).toBeVisible();
  await audit(page);

  await page.getByRole('button', { name: 'Pause' }).tap();
  await expect(page.getByRole('list', { name: 'The casing' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Hand over the note' }).tap();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const saving = page.waitForRequest(/files\.savePicture/);
  await page.getByRole('button', { name: 'Page to print' }).tap();
  const png = Buffer.from((await saving).postDataJSON().png, 'base64');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1240, 1754]);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).tap();

  await expect(page.locator('.lid')).toHaveCount(0);
  await cut(page, touch, 'purple', 'orange', 'white', 'blue');
  await expect(page.getByText('The next bomb needs a new note.')).toBeVisible();
});

test('a newcomer opens a note by its link, keeps its marks over a reload, and types the next', async ({
  caper,
  page,
}) => {
  const envelope = (id: string) => caper.call('bomb.envelope', { from: 'campaign', id });
  const [first, second] = [await envelope('pleased-to-meet-you'), await envelope('spitting-image')];
  const press = (name: string | RegExp) => page.getByRole('button', { name }).press('Enter');
  await page.goto(`${caper.address}/#note=${first.code}`);
  await expect(page.getByRole('img', { name: `Seal ${first.seal}` })).toBeVisible();
  await press(/^2 Cut orange first/);
  await press('Cut 1: blank');
  await press(/^orange$/);
  await audit(page);

  await page.reload();
  await expect(page.getByRole('button', { name: /^2 Cut orange first/, pressed: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Cut 1: orange' })).toBeVisible();

  await press('Type another note’s code');
  await page.keyboard.type(second.code.toLowerCase().slice(0, -1));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Check each letter');
  await page.keyboard.type(second.code.at(-1));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: `Seal ${second.seal}` })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Cut 1: blank' })).toBeVisible();
});
