import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { audit, expect, type Caper } from './support';
import { test, type Server } from './support/online';

/** The line to a server. It can be cut just after the server has stored a push, so that the answer is lost. */
class Line {
  state: 'up' | 'about to fail' | 'down' = 'up';
  address = '';
  #proxy = createServer((incoming, outgoing) => {
    if (this.state === 'down') return void incoming.socket.destroy();
    const { method, headers, url } = incoming;
    const forwarded = request(`${this.server.address}${url}`, { method, headers, agent: false }, (answer) => {
      if (this.state === 'about to fail' && method === 'POST' && url === '/v1/sync') this.state = 'down';
      if (this.state === 'down') incoming.socket.destroy();
      else answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on('error', () => incoming.socket.destroy()));
  });

  constructor(private readonly server: Server) {}

  async open() {
    await once(this.#proxy.listen(0, '127.0.0.1').unref(), 'listening');
    this.address = `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`;
    return this;
  }

  close() {
    this.#proxy.close().closeAllConnections();
  }
}

async function build(device: Caper, design: string, ...cells: number[][]) {
  const { session } = (await device.call('forgery.open', design)).started;
  const actions = cells.map((cell) => ({
    tick: 0,
    input: { do: 'input', input: { is: 'add', from: cell, to: cell, material: 'wood' } },
  }));
  await device.call('play.step', { session, actions });
  await device.call('play.close', session);
}

const designsOn = async (device: Caper) =>
  (await device.call('forgery.designs')).map(({ name, blocks }) => `${name}: ${blocks}`).sort();

test('two devices end alike after a conflict, a deletion and a line that is cut in mid-sync', async ({
  page,
  caper: tablet,
  app: phone,
  server,
}) => {
  const line = await new Line(server).open();
  const ink = [{ colour: '#c8352b', outline: [2000, 2000, 3000, 0, 0, 3000, -3000, 0] }];
  await phone.call('alias.save', { profile: null, alias: { name: 'Magpie', layers: [], ink } });
  const vase = await phone.call('forgery.create', { name: 'Vase', size: [4, 4, 4] });
  const urn = await phone.call('forgery.create', { name: 'Urn', size: [4, 4, 4] });
  await server.admit(phone);
  await phone.call('online.catchUp');
  const { code } = await phone.call('online.deviceCode');
  await tablet.call('online.join', { server: line.address, by: { way: 'code', secret: code } });

  // The page syncs by itself, and the list that is on the screen fills.
  await tablet.open({ room: 'forgery', view: 'workshop' });
  await expect(page.getByRole('button', { name: /^Open Vase/ })).toBeVisible();
  expect((await tablet.call('alias.roster')).map(({ name }) => name)).toEqual(['Magpie']);

  await build(phone, vase, [0, 0, 0]);
  await phone.call('forgery.delete', urn);
  await phone.call('online.catchUp');
  line.state = 'about to fail';
  await build(tablet, vase, [1, 0, 0], [2, 0, 0]);
  await tablet.open({ room: 'settings' });
  const status = page.getByRole('region', { name: 'Sync' });
  await status.getByRole('button', { name: 'Sync now' }).tap();
  await expect(status).toContainText('Your work is safe on this device.');
  await expect(status).toContainText('2 changes wait to be sent.');
  await expect(status).toContainText(/kept twice\s*Vase/);
  await audit(page);

  line.state = 'up';
  await status.getByRole('button', { name: 'Sync now' }).tap();
  await expect(status.getByRole('status')).toHaveText('In step');
  await status.getByRole('button', { name: 'Got it' }).tap();
  await expect(status).not.toContainText('kept twice');
  await phone.call('online.catchUp');
  for (const device of [phone, tablet]) {
    expect(await designsOn(device)).toEqual(['Vase (other version): 1', 'Vase: 2']);
  }

  await page.getByRole('button', { name: 'Recently deleted' }).tap();
  await page.getByRole('button', { name: 'Bring back Urn' }).tap();
  await page.getByRole('button', { name: 'Back', exact: true }).tap();
  await expect
    .poll(async () => (await phone.call('online.catchUp'), designsOn(phone)), { intervals: [300] })
    .toContain('Urn: 0');
  line.close();
});
