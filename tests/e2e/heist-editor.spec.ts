import { draw, expectThiefAt, mapOf } from './support/heist';
import { audit, auditLayout, expect, test } from './support';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.locator('.sheet').getByRole('status');

async function openDraft(caper, page) {
  const id = await caper.call('heist.create', { name: 'Vault' });
  await caper.open({ room: 'heist', id });
  return mapOf(page);
}

test('a museum is built by touch, proved, kept and played', async ({ caper, page, touch }) => {
  await caper.open({ room: 'heist', view: 'drafts' });
  await button(page, 'New museum').tap();
  await expect(verdict(page)).toContainText('It can be won');
  await audit(page);
  const at = await mapOf(page);

  await draw(touch, [at(1, 5), at(7, 5)]);
  await expect(verdict(page)).toContainText('Nobody can win this');
  await button(page, 'Undo').tap();
  await expect(verdict(page)).toContainText('It can be won');

  await button(page, 'Guard').tap();
  await draw(touch, [at(1, 1), at(7, 1)]);
  await button(page, 'Adjust').tap();
  await touch.tap(at(1, 1));
  await page.getByRole('slider', { name: 'Sees this far' }).fill('1');
  await audit(page);
  await button(page, 'Done').tap();
  await expect(verdict(page)).toContainText('It can be won');

  await caper.restart({ room: 'heist', view: 'drafts' });
  await button(page, 'Museum 1').tap();
  await expect(page.locator('[data-piece=guard]')).toHaveCount(1);
  await button(page, 'Show how').tap();
  await expectThiefAt(page, 7, 9);
  await page.getByRole('dialog').getByRole('button', { name: 'Back' }).tap();
  await button(page, 'Try it').tap();
  await expectThiefAt(page, 1, 9);
});

test('a fault is named and marked, and the keyboard mends it', async ({ caper, page, touch }) => {
  const at = await openDraft(caper, page);
  await button(page, 'Guard').tap();
  await touch.tap(at(4, 5));
  await button(page, 'Wall').tap();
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

  await button(page, 'Name, size and coins').tap();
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

test('a new museum takes a name that is free', async ({ caper, page }) => {
  await caper.call('heist.create', { name: 'Museum 2' });
  await caper.open({ room: 'heist', view: 'drafts' });
  await button(page, 'New museum').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Museum 1');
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
  await button(page, 'Name, size and coins').tap();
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
