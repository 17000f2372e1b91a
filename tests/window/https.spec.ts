import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, test } from './window';

const FEED = `<rss version="2.0"><channel><title>The Lantern</title>
  <item><title>A Vermeer behind the till</title><link>https://example.org/vermeer</link></item>
</channel></rss>`;

/** Makes a certificate at `file`, and its key beside it. */
function certify(file: string, ...options: string[]) {
  const request = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(' ');
  execFileSync('openssl', [...request, '-out', file, '-keyout', `${file}.key`, ...options], {
    stdio: 'pipe',
  });
  return { cert: readFileSync(file), key: readFileSync(`${file}.key`) };
}

const servers: Server[] = [];
test.afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** Serves the feed on loopback, under a certificate for `name` that `root` has signed. */
async function serve(root: string, name: string) {
  const identity = certify(
    join(dirname(root), 'server.pem'),
    ...['-subj', '/CN=server', '-CA', root, '-CAkey', `${root}.key`],
    ...['-addext', `subjectAltName=${name}`, '-addext', 'basicConstraints=CA:FALSE'],
  );
  const asked: string[] = [];
  const server = createServer(identity, (request, response) => {
    asked.push(request.url);
    response.end(FEED);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/feed`, asked };
}

test('a source is heard over HTTPS, and only under a certificate that the system trusts', async ({ app }) => {
  const stranger = join(dirname(app.rootsFile), 'stranger.pem');
  certify(app.rootsFile, '-subj', '/CN=Trusted root');
  certify(stranger, '-subj', '/CN=Stranger');
  await app.launchCalm();
  const tune = (url: string) => app.call('street.setSource', { settings: { source: 'feed', url }, on: true });
  const feed = async () => (await app.call('street.status')).sources.find(({ on }) => on);

  const unsigned = await serve(stranger, 'IP:127.0.0.1');
  await tune(unsigned.url);
  await app.press('Back', 'The Street');
  await app.expectText('body', 'certificate was refused: nobody that this device trusts has signed it.');

  const misnamed = await serve(app.rootsFile, 'DNS:example.org');
  await tune(misnamed.url);
  await expect.poll(feed).toMatchObject({ fault: expect.stringContaining('it is for another address') });
  expect([...unsigned.asked, ...misnamed.asked]).toEqual([]);

  const trusted = await serve(app.rootsFile, 'IP:127.0.0.1');
  await tune(trusted.url);
  await expect.poll(feed).toMatchObject({ fault: null, topics: 1 });
  expect(trusted.asked).toContain('/feed');
});
