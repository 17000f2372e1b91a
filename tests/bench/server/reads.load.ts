/** Cached reads, beside nginx serving the same bytes. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { publish, wonLevels } from './levels';
import { Copy, Database, UNPOOLED, rounded, sized, test, wrk } from './rig';

const CLIENTS = 64;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** At its best: a worker a core, no log, open files kept, and no limit on a connection's requests. */
async function startNginx() {
  // Its workers are `nobody`, who may be unable to reach the checkout.
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'caper-')), await freePort()];
  chmodSync(folder, 0o755);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((it) => `${it}_temp_path temp;`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; worker_processes auto; events {}
     http {
       access_log off; open_file_cache max=100; keepalive_requests 1000000000; ${temporary.join(' ')}
       server { listen 127.0.0.1:${port} reuseport; root ${folder}; default_type application/json; }
     }`,
  );
  const nginx = spawn('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'ignore',
  });
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(address)).toPass({ timeout: 10_000 });
  async function stop() {
    nginx.kill();
    await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  }
  return { address, folder, stop };
}

test('cached reads', async () => {
  const copy = await Copy.start(new Database('PostgreSQL'));
  const idleMegabytes = copy.peakMegabytes;
  const levels = wonLevels(sized(5, 1));
  const published = [];
  for (const level of levels) {
    const { token } = await copy.join('Author');
    published.push(await publish(copy, token, level));
    await copy.call('POST', '/v1/runs', token, levels[0].win);
  }
  const paths = {
    board: `/v1/levels/${published[0].digest}/board`,
    gallery: '/v1/items',
    item: `/v1/items/${published[1].id}`,
  };
  const nginx = await startNginx();
  const rows = [];
  try {
    for (const [read, path] of Object.entries(paths)) {
      const answer = await fetch(copy.address + path, { headers: UNPOOLED });
      const body = Buffer.from(await answer.arrayBuffer());
      writeFileSync(join(nginx.folder, read), body);
      // They take turns, so that a slow spell falls on both.
      const rate = (url: string) => wrk(url, CLIENTS, sized(2, 1)).perSecond;
      const turns = Array.from({ length: sized(3, 1) }, () =>
        [copy.address + path, `${nginx.address}/${read}`].map(rate),
      );
      const [ours, theirs] = [0, 1].map((side) => Math.max(...turns.map((turn) => turn[side])));
      rows.push({
        read,
        bytes: body.length,
        'caper/s': ours,
        'nginx/s': theirs,
        ratio: rounded(ours / theirs),
      });
    }
  } finally {
    await nginx.stop();
  }
  console.table(rows);
  console.log(
    `${CLIENTS} clients. Memory: ${idleMegabytes} MB at the start, ${copy.peakMegabytes} MB at most.`,
  );
});
