import { expect } from '../support';
import { button } from '../support/alias';
import { test } from '../support/online';

test('a copy of the site that is hosted elsewhere signs in, syncs both ways and browses', async ({
  caper: browser,
  app: phone,
  server,
  page,
}) => {
  const ink = [{ colour: '#c8352b', outline: [2000, 2000, 3000, 0, 0, 3000, -3000, 0] }];
  await phone.call('alias.save', { profile: null, alias: { name: 'Magpie', layers: [], ink } });
  await phone.call('forgery.create', { name: 'Vase', size: [4, 4, 4] });
  await server.admit(phone);
  await phone.call('online.catchUp');

  await browser.open({ room: 'credits' });
  await browser.call('online.join', { server: (await phone.call('online.deviceCode')).link });
  // A new worker has only its files to go by.
  await browser.open({ room: 'online' });
  await expect(page.getByRole('heading', { name: 'Magpie', exact: true })).toBeVisible();
  await expect.poll(async () => (await browser.call('player.current')).name).toBe('Magpie');

  const urn = await browser.call('forgery.create', { name: 'Urn', size: [4, 4, 4] });
  const { session } = (await browser.call('forgery.open', urn)).started;
  const input = { is: 'add', from: [0, 0, 0], to: [1, 1, 1], material: 'gold' };
  await browser.call('play.step', { session, actions: [{ tick: 0, input: { do: 'input', input } }] });
  await browser.call('play.close', session);
  const { ticket } = await browser.call('forgery.share', urn);
  await browser.call('gallery.publish', { ticket, isListed: true });
  expect((await browser.call('online.catchUp')).failure).toBeNull();
  await phone.call('online.catchUp');
  for (const device of [browser, phone])
    expect((await device.call('forgery.designs')).map(({ name }) => name).sort()).toEqual(['Urn', 'Vase']);

  await browser.open({ room: 'gallery' });
  await button(page, 'Urn, by Magpie, 0 likes').tap();
  await expect(page.locator('img[src^="data:image/png"]').first()).toBeVisible();
  await expect(browser.call('online.face', 'none')).rejects.toThrow('nothing at this address');
  await server.stop();
  expect((await browser.call('online.catchUp')).failure.code).toBe('network');
});
