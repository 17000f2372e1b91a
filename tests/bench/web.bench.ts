import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, expect, test, type Caper } from '../e2e/support';
import { launchOnDisk } from '../e2e/support/browser';
import { openLock } from '../e2e/support/safe';
import { Site } from '../e2e/support/site';
import { SiteCaper } from '../e2e/support/site-caper';
import { Touch } from '../e2e/support/touch';
import { percentile } from './support';

/** Chrome's "Fast 4G". */
const LINE = { bitsPerSecond: 9_000_000 * 0.9, roundTripMillis: 165 };
const median = (values: number[]) => percentile(values, 0.5);

test.use({ build: 'web' });
test.skip(process.platform !== 'linux', 'Only Linux builds the site for the benchmarks.');

test('web: from a link to play, on a first visit', async ({ app, browser }) => {
  const site = await Site.serve();
  site.compresses = true;
  await app.call('settings.setSite', `${site.address}/`);
  const linkTo = async ({ ticket }) => (await app.call('files.share', ticket)).link;
  const cases = [['the alias creator', `${site.address}/`, 'Surprise me']];
  for (const [game, control] of Object.entries({
    shadow: 'Hint',
    heist: 'Hint',
    safe: 'Pause',
    pickpocket: 'Pause',
    bomb: 'Open it',
  })) {
    const { level } = (await app.call('play.levels', game)).chapters[0].levels[1];
    cases.push([game, await linkTo(await app.call('play.shareLevel', { game, level })), control]);
  }
  const challenge = readFileSync(join(ROOT, 'tests/fixtures/codes/challenge.caper.json'), 'utf8');
  cases.push(['a challenge', await linkTo(await app.call('files.paste', challenge)), 'Lift the key']);

  for (const [what, link, control] of cases) {
    const [times, sizes] = [[], []];
    // The first visit only has the host compress its files.
    for (const line of [undefined, LINE, LINE, LINE]) {
      const page = await browser.newPage();
      [site.line, site.sent.length] = [line, 0];
      const began = performance.now();
      await page.goto(link, { waitUntil: 'commit' });
      // A locator would look only twice a second.
      const hasControl = (name) =>
        [...document.querySelectorAll('button')].some((it) =>
          `${it.ariaLabel}${it.textContent}`.includes(name),
        );
      await page.waitForFunction(hasControl, control, { polling: 20 });
      times.push(performance.now() - began);
      sizes.push(site.sent.reduce((sum, { bytes }) => sum + bytes, 0));
      await page.close();
    }
    const [seconds, megabytes] = [median(times.slice(1)) / 1000, median(sizes.slice(1)) / 1e6];
    console.log(`Web, ${what}: ${seconds.toFixed(2)} s on 4G, ${megabytes.toFixed(2)} MB asked for by then`);
  }
  site.stop();
});

test('web: generators and solvers, beside the app’s', async ({ app, caper }) => {
  const generate = (game, variety, difficulty) =>
    ['1', '2', '3', '4', '5', '6'].map((seed) => [
      'play.shareLevel',
      { game, level: { from: 'endless', seed, difficulty, variety } },
    ]);
  const solve = async (game, chapters: number) =>
    (await app.call('play.levels', game)).chapters
      .slice(-chapters)
      .flatMap(({ levels }) => levels.map(({ level }) => ['play.open', { to: 'demo', game, level }]));
  async function time(device: Caper, calls) {
    const began = performance.now();
    for (const [command, args] of calls) await device.call(command, args);
    return performance.now() - began;
  }
  const [plain, ...varieties] = (await app.call('play.levels', 'heist')).varieties;
  for (const [what, calls] of Object.entries({
    'generating plain heists': generate('heist', plain, 5),
    'generating heists of the last variety': generate('heist', varieties.at(-1), 4),
    'generating counted forgeries': generate('shadow', 'counted', 5),
    'solving the last heists': await solve('heist', 3),
    'solving forgeries': await solve('shadow', 99),
  })) {
    const [inApp, inBrowser] = [[], []];
    for (let round = 0; round < 3; round++) {
      inApp.push(await time(app, calls));
      inBrowser.push(await time(caper, calls));
    }
    const [native, web] = [median(inApp), median(inBrowser)];
    console.log(
      `Web, ${what}: ${web.toFixed(0)} ms, app ${native.toFixed(0)} ms, ${(web / native).toFixed(2)}×`,
    );
  }
});

test('web: the reply to a move that is saved', async () => {
  const context = await launchOnDisk(test.info().outputPath('profile'));
  const [site, [page]] = [await Site.serve(), context.pages()];
  const [caper, touch] = [await SiteCaper.on(page, site), new Touch(await context.newCDPSession(page))];
  await page.addInitScript(() => {
    globalThis.waits = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const [began, done] = [performance.now(), new AbortController()];
      const note = ({ data }) =>
        data.id === message.id && (globalThis.waits.push(performance.now() - began), done.abort());
      if (message.command === 'play.step') this.addEventListener('message', note, done);
      post.call(this, message);
    };
  });
  const report = async (what: string) => {
    const waits = await page.evaluate(() => globalThis.waits.splice(0));
    expect(waits).not.toEqual([]);
    const [middle, most] = [0.5, 0.99].map((share) => percentile(waits, share).toFixed(1));
    console.log(`Web, ${what}: ${waits.length} replies, median ${middle} ms, 99th percentile ${most} ms`);
  };

  const dial = await openLock(caper, page, touch, { text: 'aid: stethoscope\nwheel: 63 27\nwheel: 12 41' });
  await dial.twistSteadily(2);
  await page.evaluate(() => globalThis.waits.splice(0));
  await dial.twistSteadily(-8);
  await report('twisting a dial');

  await caper.open({ room: 'credits' });
  const { level } = (await caper.call('play.levels', 'shadow')).chapters[0].levels[1];
  const { session } = (await caper.call('play.open', { to: 'play', game: 'shadow', level })).started;
  const add = { do: 'input', input: { is: 'add', material: 'wood', from: [0, 0, 0], to: [0, 0, 0] } };
  for (let move = 0; move < 500; move++) {
    await caper.call('play.step', {
      session,
      actions: [{ tick: move, input: move % 2 ? { do: 'undo' } : add }],
    });
  }
  await report('a block, each saved');
  await context.close();
  site.stop();
});
