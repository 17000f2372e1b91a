import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, expect, test, type Caper } from '../support';
import { cubeFile } from '../support/forgery';
import { FIRST_SNIP, begin, expectBegun } from '../support/site-play';

const GAMES = ['shadow', 'heist', 'safe', 'pickpocket', 'bomb'];
const fixture = (path: string) => readFileSync(join(ROOT, 'tests/fixtures', path));
const alias = (name) => ({ profile: null, alias: { name, layers: [], ink: [] } });
const names = async (device) => (await device.call('alias.roster')).map(({ name }) => name).sort();

/** Keeps the backup that a device saves, on another. */
async function carry(from: Caper, to: Caper, command: string) {
  const before = (await from.saved()).length;
  await from.call('backup.save');
  await expect.poll(() => from.saved()).toHaveLength(before + 1);
  const { name, bytes } = (await from.saved()).at(-1);
  await to.willPick(name, bytes);
  await to.call(command, (await to.call('files.pick')).ticket);
}

test('seeds, replays and the daily job come out as in the app', async ({ caper, app }) => {
  async function results(device: Caper, game: string) {
    const { run } = await device.keep('run.json', fixture(`released/0.1.0/${game}-run.caper.json`));
    const { session, replayTicks } = (await device.call('play.open', { to: 'watch', run })).started;
    const found = [run, await device.call('play.step', { session, actions: [], until: replayTicks })];
    for (const variety of (await device.call('play.levels', game)).varieties) {
      const level = { from: 'endless', seed: 'Ünï 界', difficulty: 2, variety };
      const { about, started } = await device.call('play.open', { to: 'demo', game, level });
      const end = { session: started.session, actions: [], until: started.replayTicks };
      found.push(about.digest, await device.call('play.step', end));
    }
    return found;
  }
  for (const game of GAMES) {
    const [inBrowser, inApp] = await Promise.all([results(caper, game), results(app, game)]);
    expect(inBrowser, game).toEqual(inApp);
    expect(inBrowser[1].status.is).toBe('won');
  }

  async function daily(device: Caper) {
    await device.setClock(Date.parse('2027-01-04T12:00Z'));
    const attempt = await device.call('jobs.begin', (await device.call('jobs.board', 0)).daily.offer);
    const { story, play } = await device.call('jobs.get', attempt);
    return [story, play.level];
  }
  expect(await daily(caper)).toEqual(await daily(app));
});

test('a backup moves to the app and back, and the first release’s opens', async ({ caper, app, page }) => {
  await caper.keep('backup.json', fixture('released/0.1.0/backup.caper.json'));
  await caper.call('alias.save', alias('Weasel'));
  await carry(caper, app, 'backup.restore');
  expect(await names(app)).toEqual(await names(caper));
  expect(await app.call('play.progress')).toEqual(await caper.call('play.progress'));

  await app.call('alias.save', alias('Stoat'));
  // Each restore leaves a copy, so the pool of files has to grow.
  for (let times = 0; times < 8; times++) await carry(app, caper, 'backup.restore');
  await page.reload();
  expect(await names(caper)).toEqual(await names(app));
  expect((await caper.call('backup.status')).snapshots).toHaveLength(9);
});

test('a damaged database gives way to the latest automatic backup', async ({ caper, page }) => {
  await caper.call('alias.save', alias('Magpie'));
  await caper.call('backup.maintain');
  await caper.call('alias.save', alias('Weasel'));
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${caper.address}/empty`);
  await expect(async () => {
    await page.evaluate(async () => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('caper');
      for await (const handle of (await folder.getDirectoryHandle('.opaque')).values()) {
        // The pool keeps each file's name in its first 4096 bytes.
        if (!(await (await handle.getFile()).slice(0, 99).text()).startsWith('data/caper.sqlite')) continue;
        const writer = await handle.createWritable({ keepExistingData: true });
        await writer.write({ type: 'write', position: 4096, data: 'rot '.repeat(2000) });
        await writer.close();
      }
    });
  }).toPass();
  await caper.open();
  await page.getByRole('button', { name: 'Restore' }).waitFor();
  // All of it was set aside at the first try, so the second finds nothing to move.
  await caper.open();
  await caper.call('log.save');
  await expect.poll(async () => String((await caper.saved())[0]?.bytes)).toContain('did not open');
  expect(String((await caper.saved())[0].bytes)).not.toContain('set aside');
  await page.getByRole('button', { name: 'Restore' }).tap();
  await expect(page.getByRole('button', { name: 'Magpie: change alias' })).toBeVisible();
});

test('a hint, a proof and a generator let other commands by, and stop', async ({ caper, page }) => {
  const level = (await caper.call('play.levels', 'heist')).chapters.at(-1).levels.at(-1).level;
  const { session } = (await caper.call('play.open', { to: 'play', game: 'heist', level })).started;
  const draft = await caper.call('heist.create', { name: 'Annex', from: level });
  const endless = { to: 'play', game: 'heist', level: { from: 'endless', seed: '1', difficulty: 2 } };

  /** The replies to commands that are sent together, in the order in which they come. */
  const race = (...calls) =>
    page.evaluate(async (calls) => {
      const replies = [];
      const call = async ([name, args]) =>
        replies.push([name, (await globalThis.callBackend(name, args)).reply]);
      await Promise.all(calls.map(call));
      return replies;
    }, calls);
  const step = ['play.step', { session, actions: [], until: 0 }];
  const hint = { session, query: { ask: 'guide' } };
  const stepped = ['play.step', expect.anything()];

  expect(
    await race(['play.ask', { ...hint, search: 1 }], step, ['play.cancel', { session, search: 1 }]),
  ).toEqual(expect.arrayContaining([stepped, ['play.ask', null]]));
  expect(await race(['heist.check', draft], step, ['blueprints.cancel', null])).toContainEqual([
    'heist.check',
    { is: 'cancelled' },
  ]);
  const { id: design } = await caper.keep('cube.json', cubeFile(6, 150));
  const stopped = await race(['forgery.prove', design], step, ['forgery.cancel', null]);
  expect(stopped).toContainEqual(['forgery.prove', null]);
  await expect.poll(() => page.workers()).toHaveLength(1);
  expect(await race(['play.open', endless], step)).toEqual([stepped, ['play.open', expect.anything()]]);
  expect(await caper.call('play.ask', { ...hint, search: 2 })).toHaveProperty('guide');
  expect(await caper.call('forgery.prove', design)).toHaveProperty('steps');
  expect(await caper.call('forgery.progress')).toBeGreaterThan(0);
});

test('drawings load their module and fonts on use, and come out as in the app', async ({ caper, app }) => {
  const sent = (pattern: RegExp) => caper.site.sent.some(({ name }) => pattern.test(name));
  async function portrait(device: Caper, name: string) {
    const { id } = await device.keep(name, fixture(`alias/${name}`));
    return (await device.call('alias.open', id)).layers[0].svg;
  }
  await caper.call('player.current');
  expect(sent(/drawing/)).toBe(false);
  expect(await portrait(caper, 'active-content.svg')).toBe(await portrait(app, 'active-content.svg'));
  expect(sent(/dejavu/)).toBe(false);

  const nested = `<svg xmlns="http://www.w3.org/2000/svg">${'<g opacity=".99">'.repeat(1000)}<circle r="9"/>${'</g>'.repeat(1000)}</svg>`;
  await expect(caper.keep('deep.svg', nested)).rejects.toThrow(/drawing|SVG/);

  const lettered =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text y="50">Loot</text></svg>';
  const { id } = await caper.keep('loot.svg', lettered);
  expect(sent(/dejavu/)).toBe(true);
  await caper.call('files.save', { ticket: (await caper.call('alias.export', id)).ticket, format: 'png' });
  await expect.poll(async () => (await caper.saved())[0]?.bytes.toString('latin1', 1, 4)).toBe('PNG');
});

test('a crash of the backend is reported, and the game is there after a reload', async ({ caper, page }) => {
  await caper.open(FIRST_SNIP);
  await begin(page);
  await caper.call('play.saveAll');
  await page.workers()[0].evaluate(() => postMessage({ is: 'crash', why: 'unreachable' }));
  await expect(page.getByRole('alert')).toContainText('a fault of its own');
  await page.getByRole('button', { name: 'Try again' }).tap();
  await page.getByRole('button', { name: 'Surprise me' }).waitFor();
  await caper.open(FIRST_SNIP);
  await expectBegun(page);
});
