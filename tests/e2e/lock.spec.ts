import { MINUTE, NOON, test } from './support/street';
import { audit, expect } from './support';

const SETTINGS = { room: 'settings' } as const;
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a PIN keeps Caper offline over a restart, and a sum is the way out @web', async ({
  caper,
  page,
  trendServer,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await trendServer.says([{ id: 1, title: 'Vault found ajar', score: 300 }]);
  await caper.open(SETTINGS);
  await button(page, 'Lock with a PIN').tap();
  await page.keyboard.type('24681357', { delay: 10 });
  await expect(page.getByText('The two were not the same.')).toBeVisible();
  await audit(page);
  for (const digit of '24682468') await button(page, digit).tap();
  await expect(button(page, 'Unlock')).toBeVisible();

  const requests = trendServer.requests;
  await caper.restart({ room: 'street' });
  await caper.setClock(NOON + 30 * MINUTE);
  await caper.call('street.status');
  await expect(page.getByText('Heard the latest?')).toBeVisible();
  await expect(button(page, 'Sources').or(page.getByRole('slider'))).toHaveCount(0);

  await caper.drop('link.txt', `${trendServer.url}/#item=abc`);
  await button(page, 'Back to the hideout').tap();
  await expect(page.getByRole('button', { name: 'The Street' })).toBeVisible();
  await expect(page.getByText('The Speakeasy')).toHaveCount(0);
  expect(trendServer.requests).toBe(requests);

  await caper.open(SETTINGS);
  await button(page, 'Unlock').tap();
  await page.keyboard.type('1111');
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await button(page, 'Forgot the PIN?').tap();
  const [one, other] = (await page.getByText('For a grown-up').innerText()).match(/\d+/g).map(Number);
  await page.keyboard.type(String(one * other));
  await expect(button(page, 'Lock with a PIN')).toBeVisible();
  await expect.poll(() => trendServer.requests).toBeGreaterThan(requests);
});
