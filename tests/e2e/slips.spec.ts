import { board, option } from './support/alias';
import { button, cubeFile, expectBlocks, levelRoute, stageOf } from './support/forgery';
import { SIZES, audit, auditLayout, expect, settle, test } from './support';

const alias = (name) => ({ profile: null, alias: { name, layers: [], ink: [] } });
const add = (cell) => ({ do: 'input', input: { is: 'add', from: cell, to: cell, material: 'wood' } });
const names = async (caper, list) => (await caper.call(list)).map(({ name }) => name).sort();

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a double tap deletes, duplicates or creates once', async ({ caper, page, touch }) => {
  // The second tap comes after the list has moved up under the finger, as a real one does.
  async function tapTwice(control, isDone) {
    const [at, start] = [await middleOf(control), Date.now() / 1000];
    await touch.tap(at, start);
    await isDone();
    await touch.tap(at, start + 0.2);
  }
  const cards = (count) => () => expect(page.getByRole('listitem')).toHaveCount(count);
  for (const name of ['Owl', 'Cat', 'Bell']) await caper.call('forgery.create', { name, size: [3, 3, 3] });
  await caper.open({ room: 'forgery', view: 'workshop' });
  await tapTwice(button(page, 'Delete Bell'), cards(2));
  await tapTwice(button(page, 'Duplicate Cat'), cards(3));
  await button(page, 'Recently deleted').tap();
  await button(page, 'Bring back Bell').tap();
  await expect(page.getByText('No evidence')).toBeVisible();
  expect(await names(caper, 'forgery.designs')).toEqual(['Bell', 'Cat', 'Cat copy', 'Owl']);

  await caper.open({ room: 'heist', view: 'drafts' });
  await page.route('**/call/heist.create', async (route) => {
    await touch.tap(await middleOf(button(page, 'New blueprint')));
    await route.continue();
  });
  await button(page, 'New blueprint').tap();
  await expect(button(page, 'Add to your levels')).toBeVisible();
  expect(await caper.call('heist.drafts')).toHaveLength(1);
});

test('a second tap counts, however quick, when one elsewhere came between', async ({
  caper,
  page,
  touch,
}) => {
  await caper.call('forgery.create', { name: 'Owl', size: [3, 3, 3] });
  await caper.open({ room: 'forgery', view: 'workshop' });
  const start = Date.now() / 1000;
  await touch.tap(await middleOf(button(page, 'Duplicate Owl')), start);
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await touch.tap(await middleOf(page.getByRole('heading', { level: 1 })), start + 0.1);
  await touch.tap(await middleOf(button(page, 'Duplicate Owl copy')), start + 0.2);
  await expect(page.getByRole('listitem')).toHaveCount(3);
});

test('starting over is undone from its notice, or later from Recently deleted', async ({
  caper,
  page,
  touch,
}) => {
  const blocks = async () =>
    (await caper.call('play.open', levelRoute('first-steps').play)).started.frame.view.blocks;
  const notice = page.getByRole('status').filter({ hasText: 'Started over' });
  async function startOver() {
    await button(page, 'Pause').tap();
    await button(page, 'Start over').tap();
    await expect.poll(blocks).toBe(0);
  }
  await caper.open(levelRoute('first-steps'));
  const at = await stageOf(page, [3, 3, 3]);
  await touch.tap(at(0.5, 0, 2.5));
  await touch.tap(at(2.5, 0, 0.5));
  await expect.poll(blocks).toBe(2);
  await startOver();
  await notice.getByRole('button', { name: 'Undo' }).tap();
  await expect.poll(blocks).toBe(2);

  await startOver();
  await touch.tap(at(0.5, 0, 2.5));
  await expect(notice).toBeHidden();
  await button(page, 'Back').tap();
  await button(page, 'Recently deleted').tap();
  await button(page, 'Bring back First Steps').tap();
  await button(page, 'Open').tap();
  await stageOf(page, [3, 3, 3]);
  expect(await blocks()).toBe(2);
});

test('a real-time game that was started over comes back paused, at its time', async ({ caper, page }) => {
  const play = { to: 'play', game: 'heist', level: { from: 'campaign', id: 'first-steps' } } as const;
  const { session, frame } = (await caper.call('play.open', play)).started;
  const input = { do: 'input', input: { do: 'route', cells: Array(8).fill(frame.view.thief) } };
  await caper.call('play.step', { session, actions: [{ tick: 0, input }], until: 8 });
  await caper.call('play.close', session);

  await caper.open({ room: 'heist', play });
  await button(page, 'Start over').tap();
  await button(page, 'Undo').tap();
  await expect(page.getByRole('dialog', { name: 'Lying low' })).toBeVisible();
  await expect(page.getByTitle('Seconds, and par')).toContainText(' 2/');
});

test('a replay that starts again offers nothing to undo', async ({ caper, page }) => {
  const { level } = await caper.keep('Pair.txt', '2 1\nXX\n\nXX\n');
  const { session } = (await caper.call('play.open', { to: 'play', game: 'shadow', level })).started;
  const actions = [0, 1].map((n) => ({ tick: 20 * n, input: add([n, 0, n]) }));
  const { run } = (await caper.call('play.step', { session, actions })).win;
  await caper.open({ room: 'forgery', play: { to: 'watch', run } });
  await button(page, 'Watch again').tap();
  await expect(button(page, 'Watch again')).toBeHidden();
  expect(await page.getByText('Started over').count()).toBe(0);
});

test('an alias is saved while the pen never rests', async ({ caper, page, touch }) => {
  await caper.call('alias.save', alias('Magpie'));
  const { id } = await caper.call('player.current');
  await caper.open({ room: 'alias', view: 'creator', id });
  await option(page, 'Trays', 'Ink').tap();
  const at = await board(page);
  const strokes = async () => (await caper.call('alias.open', id)).ink.length;

  for (let line = 0; (await strokes()) < 2; line++) {
    expect(line).toBeLessThan(200);
    await touch.drag([at(100, 100 + 2 * line), at(300, 100 + 2 * line)], 2);
  }
  await button(page, 'Back').tap();
  await button(page, 'Undo').tap();
  await expect.poll(strokes).toBe(0);

  await caper.open({ room: 'alias', view: 'creator', id });
  await option(page, 'Trays', 'Ink').tap();
  await touch.down(at(100, 100));
  await touch.move(at(400, 400));
  await expect.poll(strokes).toBe(1);
  await touch.up();
});

test('the Undo of a new look leaves a later name alone', async ({ caper, page }) => {
  const profile = await caper.call('alias.save', alias('Magpie'));
  await caper.open({ room: 'alias' });
  await button(page, 'Change look').tap();
  await button(page, 'Surprise me').tap();
  await button(page, 'Back').tap();
  await expect(page.getByText('New look saved.')).toBeVisible();
  await caper.call('alias.rename', { profile, name: 'Raven' });
  await button(page, 'Undo').tap();
  await expect.poll(() => caper.call('alias.open', profile)).toEqual({ name: 'Raven', layers: [], ink: [] });
});

test('the workshop says when its build is not saved', async ({ caper, page, touch }) => {
  const { id } = await caper.keep('cube.json', cubeFile(3, 1));
  await page.route('**/call/play.step', async (route) => {
    const { reply } = await (await route.fetch()).json();
    await route.fulfill({
      json: { reply: { ...reply, unsaved: { code: 'disk', message: 'The disk is full.' } } },
    });
  });
  await caper.open({ room: 'forgery', id });
  await touch.tap((await stageOf(page, [3, 3, 3]))(2.5, 0, 2.5));
  await expectBlocks(page, 2);
  await expect(page.getByText('Caper holds your build')).toBeVisible();
  await expect(page.getByText('All saved')).toBeHidden();
});

test('an endless level is found again in the recent ones, and by its number', async ({
  caper,
  page,
  touch,
}) => {
  await caper.call('alias.save', alias('Magpie'));
  await caper.open({ room: 'forgery' });
  await button(page, /^Endless/).tap();
  await button(page, 'Play by number').tap();
  await button(page, 'Original').tap();
  await page.getByLabel('number').last().fill('No. 123 456');
  await audit(page);
  await button(page, 'Play').tap();
  await expect(page.getByRole('heading', { name: 'No. 123456' })).toBeVisible();
  const level = { from: 'endless', seed: '123456', difficulty: 1 };
  const { size } = (await caper.call('play.open', { to: 'play', game: 'shadow', level })).started.frame.scene
    .design;
  await touch.tap((await stageOf(page, size))(0.5, 0, 0.5));
  await expect.poll(() => caper.call('play.latest')).toMatchObject({ level });

  await caper.open({ room: 'hideout' });
  await button(page, 'Recent levels').tap();
  await button(page, /^No. 123456, Forgery · Rookie/).tap();
  await expect(page.getByRole('heading', { name: 'No. 123456' })).toBeVisible();
});

test('a level is renamed, and the lists fit every size with text at 200%', async ({ caper, page }) => {
  await caper.call('alias.save', alias('Magpie'));
  await caper.call(
    'alias.delete',
    await caper.call('alias.save', alias('A fox with a very long name indeed')),
  );
  await caper.call('forgery.delete', (await caper.keep('cube.json', cubeFile(3, 20))).id);
  await caper.call('blueprints.delete', await caper.call('heist.create', { name: 'Annex' }));
  const { level } = await caper.keep('Slab.txt', '3 1\nXXX\n\nXXX\n');
  const { session } = (await caper.call('play.open', { to: 'play', game: 'shadow', level })).started;
  await caper.call('play.step', { session, actions: [{ tick: 0, input: add([0, 0, 0]) }] });

  await caper.open({ room: 'forgery' });
  await button(page, 'Rename Slab').tap();
  await page.getByLabel('Name', { exact: true }).fill('<b>Plinth</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Remove <b>Plinth</b>').tap();
  await expect(page.getByText('Removed <b>Plinth</b>.')).toBeVisible();

  await caper.call('settings.set', { ...(await caper.call('settings.get')), textScale: 200 });
  for (const room of ['trash', 'recent'] as const) {
    await caper.open({ room });
    await expect(page.getByText('<b>Plinth</b>')).toBeVisible();
    await audit(page);
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await auditLayout(page);
    }
  }
});

test('a swipe that starts on a slider only scrolls', async ({ caper, page, touch }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await caper.open({ room: 'settings' });
  const before = await caper.call('settings.get');
  const slider = page.getByRole('slider', { name: 'Music' });
  const endOf = async () => {
    await settle(page);
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + width - 12, y: y + height / 2 };
  };
  await slider.waitFor();
  const start = await endOf();
  await touch.drag([start, { x: start.x - 6, y: start.y - 60 }, { x: start.x - 6, y: start.y - 61 }]);
  await expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(20);
  await expect(slider).toHaveValue(String(before.musicVolume));
  expect(await caper.call('settings.get')).toEqual(before);

  await caper.open({ room: 'settings' });
  await slider.waitFor();
  await touch.drag([await endOf(), { x: 2, y: start.y }]);
  await expect.poll(() => caper.call('settings.get')).toEqual({ ...before, musicVolume: 0 });

  const { x, y } = await endOf();
  await page.mouse.click(x, y, { button: 'right' });
  await expect(slider).toHaveValue('0');
  await page.mouse.click(x, y);
  await expect(slider).toHaveValue('100');
});

test("Forgery's lesson leads back from a wrong block", async ({ caper, page, touch }) => {
  await caper.open(levelRoute('first-steps'));
  const at = await stageOf(page, [3, 3, 3]);
  await touch.tap(at(0.5, 0, 2.5));
  await expect(page.getByText('Choose Erase')).toBeVisible();
  await button(page, 'Erase').tap();
  await touch.tap(at(0.5, 1, 2.5));
  await expect(page.getByText('Tap the floor.')).toBeVisible();
  await touch.tap(at(1.5, 0, 1.5));
  await expectBlocks(page, 1);
});
