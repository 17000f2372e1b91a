import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { MINUTE, NOON, fiftyStories, test } from '../e2e/support/street';
import { BINARIES, expect } from '../e2e/support';
import { scriptPerFrame } from './support';

test.use({ deviceScaleFactor: 2 });

test('street: script a frame with fifty balls', async ({ caper, page, cdp, touch, trendServer, tank }) => {
  for (let turn = 0; turn < 12; turn++) await trendServer.says(fiftyStories(turn), NOON + turn * MINUTE);
  await caper.open({ room: 'street' });
  await tank.rest(50);
  const places = await Promise.all(tank.titles.slice(0, 8).map((title) => tank.ball(title)));
  const lapse = await page.getByRole('button', { name: 'Play the day' }).boundingBox();
  const works = {
    async 'dragging and tossing'() {
      for (const { x, y } of places) {
        await touch.drag(
          [
            { x, y },
            { x: 120, y: 500 },
            { x: 260, y: 420 },
          ],
          10,
        );
      }
    },
    async 'time-lapse, every ball changing'() {
      await touch.tap({ x: lapse.x + 10, y: lapse.y + 10 });
      await page.waitForTimeout(5000);
    },
  };
  for (const [name, work] of Object.entries(works)) {
    const { frames, msPerFrame } = await scriptPerFrame(page, cdp, 4, work);
    console.log(
      `Street, ${name}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`,
    );
  }
  console.log(`Street, largest reply: ${tank.largestReply} bytes`);
});

test('street: requests a second from the archive', async ({ caper, trendServer }) => {
  const hasWrk = await once(spawn('wrk', ['--version']), 'spawn').catch(() => false);
  test.skip(!hasWrk, 'wrk is not installed');
  trendServer.stories = fiftyStories();
  const options = ['--data', join(caper.dataFolder, 'archive'), '--listen', '0'];
  const archive = spawn(join(BINARIES, 'caper-cli'), [
    'archive',
    ...options,
    '--source',
    `hackernews=${trendServer.url}`,
  ]);
  const peer = createServer();
  try {
    const [line] = await once(createInterface(archive.stderr), 'line');
    const latest = `${/http:\S+/.exec(line)[0]}/v1/latest.json`;
    await expect.poll(async () => (await fetch(latest)).status).toBe(200);
    const body = Buffer.from(await (await fetch(latest)).arrayBuffer());
    peer.on('request', (_, response) => response.end(body));
    await once(peer.listen(0, '127.0.0.1'), 'listening');

    for (const [name, ...target] of [
      [`archive, ${body.length} bytes`, latest],
      ['archive, gzip', '-H', 'Accept-Encoding: gzip', latest],
      ['node:http, the same bytes from memory', `http://127.0.0.1:${peer.address()['port']}/`],
    ]) {
      const { stdout } = await promisify(execFile)('wrk', ['-t1', '-c64', '-d3s', ...target]);
      expect(stdout).not.toMatch(/Non-2xx|Socket errors/);
      console.log(`Street, ${name}: ${/Requests\/sec:\s*(\d+)/.exec(stdout)[1]} requests a second`);
    }
  } finally {
    peer.close();
    archive.kill();
    await once(archive, 'exit');
  }
});
