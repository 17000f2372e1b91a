import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BINARIES, audit, expect, type Caper } from './support';
import { button } from './support/forgery';
import { draw, expectThiefAt, mapOf } from './support/heist';
import { test, type Server } from './support/online';

async function enter(device: Caper, name: string, server: Server) {
  await device.call('alias.save', { profile: null, alias: { name, layers: [], ink: [] } });
  await server.admit(device);
}

/** Wins a heist draft with the solver's run, behind the page's back. */
async function winDraft(device: Caper, draft: string) {
  const [file, solved] = [test.info().outputPath('level.json'), test.info().outputPath('run.json')];
  await device.call('files.save', {
    ticket: (await device.call('heist.share', draft)).ticket,
    format: 'json',
  });
  writeFileSync(file, (await device.saved()).at(-1).bytes);
  execFileSync(join(BINARIES, 'caper-cli'), ['solve', file, '-o', solved]);
  const { run } = JSON.parse(readFileSync(solved, 'utf8'));
  const level = await device.call('heist.try', draft);
  const { started } = await device.call('play.open', { to: 'play', game: 'heist', level });
  const actions = run.inputs.map(({ tick, input }) => ({ tick, input: { do: 'input', input } }));
  await device.call('play.step', { session: started.session, actions, until: run.ticks });
  await device.call('play.close', started.session);
}

test('one player publishes a heist, and another finds, plays, likes and remixes it', async ({
  caper,
  app,
  server,
  page,
  touch,
}) => {
  await Promise.all([enter(app, '<b>Ada', server), enter(caper, 'Bo', server)]);
  const draft = await app.call('heist.create', { name: 'Nuit Blanche' });
  await winDraft(app, draft);
  await app.call('gallery.publish', {
    ticket: (await app.call('heist.share', draft)).ticket,
    isListed: true,
  });
  await app.call('online.catchUp');

  await caper.open({ room: 'gallery' });
  const search = page.getByRole('textbox', { name: /^Search/ });
  await search.fill('noon');
  await expect(page.getByText('No leads')).toBeVisible();
  await search.fill('BLAN');
  await button(page, 'Nuit Blanche, by <b>Ada, 0 likes').tap();
  await button(page, 'Like').tap();
  await expect(button(page, '1 like')).toHaveAttribute('aria-pressed', 'true');
  await audit(page);
  await button(page, 'Play').tap();
  await expectThiefAt(page, 1, 9);

  // The sheet is one pasted link away.
  const [original] = (await app.call('gallery.list', {})).items;
  expect(original.likes).toBe(1);
  await caper.open();
  await caper.drop('', await app.call('gallery.link', original.id));
  await button(page, 'Remix').tap();
  const at = await mapOf(page);
  await draw(touch, [at(1, 5), at(3, 5)]);
  await expect(page.locator('.sheet').getByRole('status')).toContainText('It can be won');
  await button(page, 'Share level').tap();
  await button(page, 'Publish').tap();
  await expect(page.getByText('Win it yourself first')).toBeVisible();

  const [{ id }] = await caper.call('heist.drafts');
  await caper.open({ room: 'heist', id });
  await winDraft(caper, id);
  await button(page, 'Share level').tap();
  await button(page, 'Publish').tap();
  const sheet = page.getByRole('dialog', { name: /^Publish/ });
  await expect(sheet).toContainText('It credits “Nuit Blanche” by <b>Ada');
  await button(sheet, 'Publish').tap();
  await expect(page.getByRole('textbox', { name: 'Link' }).last()).toHaveValue(/\/i\/\w{12}$/);
  await button(page, 'See it').tap();
  await expect(button(page, 'A remix of “Nuit Blanche” by <b>Ada')).toBeVisible();
  const { items } = await app.call('gallery.list', {});
  expect(items.map(({ origin }) => origin)).toEqual(['remix', 'own']);
});

test('a preview that cannot be drawn spoils only its own card', async ({ caper, server, page }) => {
  await enter(caper, 'Bo', server);
  const card = (id: string, preview: unknown) => ({
    ...{ id, title: id, grade: 1, likes: 0, listing: 'listed', origin: 'own', author: { id, name: 'Ada' } },
    cover: { kind: 'level', game: 'heist', digest: id, variety: 'plain', preview },
  });
  const items = [card('Broken', { tiles: [['floor']], watch: null }), card('Plain', null)];
  await page.route('**/call/gallery.list', (route) =>
    route.fulfill({ json: { reply: { items, next: null } } }),
  );
  await caper.open({ room: 'gallery' });
  await expect(button(page, /^Broken/).locator('.picture > img')).toBeVisible();
  await expect(button(page, /^Plain/)).toBeVisible();
});
