import { draw, expectThiefAt, mapOf, sketch } from './support/heist';
import { audit, auditLayout, expect, settle, test } from './support';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.locator('.sheet').getByRole('status');

/** Takes a tool from the toolbox. */
async function pick(page, tool: string) {
  await button(page, 'All tools').tap();
  await button(page.getByRole('dialog'), tool).tap();
}

const option = (page, setting, name) => button(page.getByRole('group', { name: setting }), name);

async function openDraft(caper, page) {
  const id = await caper.call('heist.create', { name: 'Vault' });
  await caper.open({ room: 'heist', id });
  return mapOf(page);
}

test('a museum is built by touch, proved, kept and played @web', async ({ caper, page, touch }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await caper.open({ room: 'heist', view: 'drafts' });
  await button(page, 'New blueprint').tap();
  await expect(verdict(page)).toContainText('It can be won');
  await audit(page);
  const at = await mapOf(page);

  await draw(touch, [at(1, 5), at(7, 5)]);
  await expect(verdict(page)).toContainText('Nobody can win this');
  await button(page, 'Undo').tap();
  await expect(verdict(page)).toContainText('It can be won');

  await pick(page, 'Guard');
  await draw(touch, [at(1, 1), at(7, 1)]);
  await button(page, 'Adjust').tap();
  await touch.tap(at(1, 1));
  await page.getByRole('slider', { name: 'Sees this far' }).fill('1');
  await settle(page);
  const [map, settings] = [
    await page.locator('.map').boundingBox(),
    await page.locator('dialog .sheet').boundingBox(),
  ];
  expect(map.y + map.height).toBeLessThanOrEqual(settings.y);
  await audit(page);
  await button(page, 'Done').tap();
  await expect(verdict(page)).toContainText('It can be won');

  await caper.restart({ room: 'heist', view: 'drafts' });
  await button(page, 'Blueprint 1').tap();
  await expect(page.locator('[data-piece=guard]')).toHaveCount(1);
  await button(page, 'Show how').tap();
  await expectThiefAt(page, 7, 9);
  await page.getByRole('dialog').getByRole('button', { name: 'Back' }).tap();
  await button(page, 'Try it').tap();
  await expectThiefAt(page, 1, 9);
});

test('a level with every mechanic is built by touch, appraised and won', async ({ caper, page, touch }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const at = await openDraft(caper, page);
  const place = async (tool: string, x: number, y: number) => {
    await pick(page, tool);
    await touch.tap(at(x, y));
  };
  const adjust = async (x: number, y: number) => {
    await button(page, 'Adjust').tap();
    await touch.tap(at(x, y));
  };

  await draw(touch, [at(1, 4), at(3, 4)]);
  await draw(touch, [at(5, 4), at(7, 4)]);
  await place('Shutter', 4, 4);
  await expect(verdict(page)).toContainText('wired to circuit A, which has no lever or plate');
  await place('Lever', 7, 6);
  await expect(verdict(page)).toContainText('It can be won');
  await button(page, 'Try it').tap();
  await expectThiefAt(page, 1, 9);
  const inPlay = await mapOf(page);
  const toThePrize = [inPlay(1, 9), inPlay(1, 6), inPlay(7, 6), inPlay(7, 5), inPlay(4, 5), inPlay(4, 2)];
  await draw(touch, [...toThePrize, inPlay(5, 2), inPlay(5, 3), inPlay(4, 3), inPlay(4, 9), inPlay(7, 9)]);
  await expect(page.getByRole('dialog')).toContainText('Get away with the prize', { timeout: 20_000 });
  await button(page, 'Levels').tap();

  await place('Plate', 7, 6);
  await expect(verdict(page)).toContainText('Nobody can win this');
  await place('Partner', 3, 9);
  await expect(verdict(page)).toContainText('It can be won');

  await adjust(7, 6);
  await option(page, 'Works this circuit', 'Circuit B').tap();
  await button(page, 'Done').tap();
  await adjust(4, 4);
  await option(page, 'Opened by', 'Circuit B').tap();
  await expect(page.getByRole('dialog')).toContainText('It is shut, except while B is live.');
  await audit(page);
  await button(page, 'Done').tap();

  await place('Alarm', 4, 0);
  await place('Dog', 1, 1);
  await pick(page, 'Blackout');
  await sketch(touch, [at(3, 1), at(7, 3)]);
  await expect(page.locator('.area')).toBeVisible();
  await touch.up();
  await place('Guard', 7, 1);
  await adjust(7, 1);
  await button(page, 'Draw the alarm round').tap();
  await settle(page);
  await draw(touch, [at(6, 1), at(7, 1)]);
  await expect(page.getByRole('region', { name: 'Once the alarm rings' })).toContainText('Patrols 2 stops');
  await option(page, 'On this square', 'Blackout 1').tap();
  await expect(page.getByRole('dialog')).toContainText('It is always dark.');
  await button(page, 'Done').tap();

  await expect(verdict(page)).toContainText('A simple bot gets 3 stars.');
  await button(page, 'Solver’s report').tap();
  await expect(page.getByRole('dialog')).toContainText('It cannot be won without levers or plates.');
  await expect(page.getByRole('dialog')).toContainText('It cannot be won without the partner.');
  await expect(page.getByRole('dialog')).toContainText('It can be won without a dog.');
});

test('a setting changes nothing else, by keyboard too', async ({ caper, page }) => {
  const id = await caper.call('heist.create', { name: 'Vault' });
  await caper.open({ room: 'heist', id });
  const useOnMiddle = async (tool: string, among = page.getByRole('dialog')) => {
    await button(among, tool).press('Enter');
    for (const key of ['ArrowLeft', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  };
  for (const tool of ['Alarm', 'Camera', 'Guard']) {
    await button(page, 'All tools').press('Enter');
    await useOnMiddle(tool);
    // Adjust finds only what the board already shows.
    await expect(page.locator(`[data-piece=${tool.toLowerCase()}]`)).toHaveCount(1);
  }
  await useOnMiddle('Adjust', page.getByRole('main'));
  await button(page, 'Draw the alarm round').press('Enter');
  await page.keyboard.press('Escape');
  await button(page, 'Draw the alarm round').press('Enter');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  const alarmRound = page.getByRole('region', { name: 'Once the alarm rings' });
  await button(alarmRound, 'Add a stop').press('Enter');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  const sight = page.getByRole('slider', { name: 'Sees this far' });
  await sight.fill('2');
  await option(page, 'On this square', 'Camera 1').press('Enter');
  await option(page, 'Switched on by', 'The alarm').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('only while the alarm rings');
  await sight.fill('3');
  await button(page, 'Done').press('Enter');

  await button(page, 'Level settings').press('Enter');
  await option(page, 'Setting', 'Ship').press('Enter');
  await expect(option(page, 'Setting', 'Ship')).toHaveAttribute('aria-pressed', 'true');
  await option(page, 'Prize', 'A violin').press('Enter');
  await expect(option(page, 'Prize', 'A violin')).toHaveAttribute('aria-pressed', 'true');

  const { started } = await caper.call('blueprints.open', id);
  expect(started.frame.view).toMatchObject({
    look: { setting: 'ship', prize: 'violin' },
    cameras: [{ sight: 3, wiring: { when: 'alarm' } }],
    guards: [
      {
        sight: 2,
        alarm: {
          stops: [
            [4, 4],
            [4, 3],
          ],
        },
      },
    ],
  });
});

test('a fault is named and marked, and the keyboard mends it', async ({ caper, page, touch }) => {
  const at = await openDraft(caper, page);
  await pick(page, 'Guard');
  await touch.tap(at(4, 5));
  await pick(page, 'Wall');
  await touch.tap(at(4, 5));
  await expect(verdict(page)).toContainText(/4, ?5/);
  await expect(page.locator('.marker')).toHaveCount(1);
  await expect(button(page, 'Try it')).toBeDisabled();

  await button(page, 'Erase').press('Enter');
  for (const key of ['ArrowLeft', 'Shift+ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(verdict(page)).toContainText('It can be won');
  await expect(page.locator('[data-piece=guard]')).toHaveCount(0);
});

test('the search can be stopped, and the draft travels as a code', async ({ caper, page }) => {
  let answer: (value?: unknown) => void;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/heist.check', (route) => answered.then(() => route.continue()));
  await openDraft(caper, page);
  await button(page, 'Stop the search').tap();
  await expect(verdict(page)).toContainText('Search stopped');
  answer();
  await button(page, 'Search again').tap();
  await expect(verdict(page)).toContainText('It can be won');

  await button(page, 'Level settings').tap();
  await page.getByLabel('Name', { exact: true }).fill('<b>Annex</b>');
  await button(page, 'Done').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Annex</b>');
  await button(page, 'Share level').tap();
  const code = await page.getByLabel('Share code').inputValue();

  await caper.open({ room: 'heist' });
  await button(page, 'Open a file or code').tap();
  await page.getByLabel('Or paste a share code').fill(code);
  await button(page, 'Open code').tap();
  await expectThiefAt(page, 1, 9);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Annex</b>');
});

test('a new blueprint takes a name that is free', async ({ caper, page }) => {
  await caper.call('heist.create', { name: 'Blueprint 2' });
  await caper.open({ room: 'heist', view: 'drafts' });
  await button(page, 'New blueprint').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blueprint 1');
});

test('the sizes are those on the screen, and an unwinnable museum is shared with a warning', async ({
  caper,
  page,
  touch,
}) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await openDraft(caper, page);
  const shape = () =>
    page
      .locator('.map')
      .evaluate(({ style }: HTMLElement) =>
        [style.width, style.height].map((side) =>
          Math.round(parseFloat(side) / parseFloat(style.getPropertyValue('--square'))),
        ),
      );
  const dial = (name) => page.getByRole('slider', { name });
  await button(page, 'Level settings').tap();
  await dial('Rows').fill('10');
  await expect.poll(shape).toEqual([11, 10]);
  await dial('Columns').fill('10');
  await expect.poll(shape).toEqual([10, 10]);
  await dial('Columns').fill('3');
  await expect(page.getByText('It takes 4 cells that way')).toBeVisible();
  await expect(dial('Columns')).toHaveValue('10');
  await button(page, 'Done').tap();
  await expect(verdict(page)).toContainText('It can be won');

  const at = await mapOf(page);
  await draw(touch, [at(1, 5), at(8, 5)]);
  await expect(verdict(page)).toContainText('Nobody can win this');
  await button(page, 'Share level').tap();
  await expect(page.getByRole('dialog')).toContainText('This level cannot be won.');
});

test('a small phone opens on the whole room, at any text size', async ({ caper, page }) => {
  for (const textScale of [100, 200]) {
    await caper.call('settings.set', { textScale });
    await openDraft(caper, page);
    for (const [width, height] of [
      [360, 640],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await auditLayout(page);
      await expect(page.locator('.map')).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, 'Try it')).toBeInViewport({ ratio: 1 });
      expect((await page.locator('.map').boundingBox()).height).toBeGreaterThan(height * 0.3);
    }
  }
});
