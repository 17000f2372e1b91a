import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { audit, auditLayout, expect } from './support';
import { button } from './support/alias';
import { test, type Server } from './support/online';

const field = (page: Page, name: string) => page.getByRole('textbox', { name });
const confirm = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name }).tap();
const card = (page: Page) => page.getByRole('heading', { name: 'The Marten', exact: true });

/** Stands in front of a server, and counts those who connect. */
async function doorman(server: Server) {
  const counted = { address: '', visits: 0 };
  const listener = createServer((client) => {
    counted.visits++;
    const behind = connect(Number(new URL(server.address).port), '127.0.0.1');
    client.pipe(behind).pipe(client);
    client.on('error', () => behind.destroy());
    behind.on('error', () => client.destroy());
  }).unref();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  counted.address = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return counted;
}

test('a newcomer joins by a link, adds a device, revokes it, recovers, exports and deletes', async ({
  caper: phone,
  app: tablet,
  page,
  server,
}) => {
  const door = await doorman(server);
  await phone.open();
  await phone.drop('', `caper:http://${door.address}/#join=`);
  await button(page, 'Make your alias').tap();
  await button(page, 'That’s me').tap();
  await page.getByRole('dialog').locator('[autofocus]').tap();
  await expect(field(page, 'address')).toHaveValue(`http://${door.address}/`);
  await audit(page);
  expect(door.visits).toBe(0);

  await button(page, 'Join as The Marten').tap();
  const words = page.getByRole('dialog').getByRole('listitem');
  await expect(words).toHaveCount(10);
  const phrase = (await words.allTextContents()).join(' ');
  await button(page, 'I have them').tap();
  // The two devices share one page, and the phone syncs only while it has it.
  await expect(page.getByText('Last synced')).toBeVisible();
  await auditLayout(page);
  await button(page, 'Your account').tap();
  await button(page, 'Add a device').tap();
  const code = await page.getByText(/^\w{4}-\w{4}$/).textContent();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await auditLayout(page);

  await tablet.open();
  // As a server puts it in the page that it hosts.
  const hosted = `<meta name="caper-server" content="${server.address}/">`;
  await page.evaluate((html) => document.head.insertAdjacentHTML('beforeend', html), hosted);
  await button(page, 'I already play online').tap();
  await field(page, 'One-time code').fill('AAAA-AAAA');
  await button(page, 'Sign in').tap();
  await expect(page.getByRole('alert')).toContainText('That code is wrong');
  await field(page, 'One-time code').fill(code.toLowerCase());
  await button(page, 'Sign in').tap();
  await expect(card(page)).toBeVisible();
  // Sync brings the account's alias, and a device that had none then plays as it.
  await expect.poll(async () => (await tablet.call('player.current')).name).toBe('The Marten');

  await phone.open({ room: 'online', view: 'account' });
  await button(page, 'Revoke').tap();
  await confirm(page, 'Revoke');
  await expect(button(page, 'Revoke')).toHaveCount(0);

  await tablet.open({ room: 'gallery' });
  await button(page, 'Go to the Speakeasy').tap();
  await button(page, 'Sign in again').tap();
  await button(page, 'Phrase').tap();
  await field(page, 'Recovery phrase').fill(phrase);
  await button(page, 'Sign in').tap();
  await confirm(page, 'Merge with my account');
  await button(page, 'Your account').tap();
  await button(page, 'Export it all').tap();
  await expect(page.getByText('Saved.')).toBeVisible();
  const [{ bytes }] = await tablet.saved();
  expect(JSON.parse(bytes.toString()).account.devices).toHaveLength(2);

  await button(page, 'Delete my account').tap();
  await confirm(page, 'Delete my account');
  await expect(field(page, 'address')).toBeVisible();
  await expect(phone.call('online.account')).rejects.toThrow('does not know this device');
  expect((await phone.call('player.current')).name).toBe('The Marten');
});
