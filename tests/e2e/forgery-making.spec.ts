import { button, cubeFile, expectBlocks, levelRoute, openDesign, stageOf } from './support/forgery';
import { audit, expect, test } from './support';

test('a win becomes a named showpiece on the shelf', async ({ caper, page, touch }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await caper.open(levelRoute('first-steps'));
  let at = await stageOf(page, [3, 3, 3]);
  await touch.drag([at(1.5, 0, 1.5), at(2.5, 0, 1.5)]);
  await expectBlocks(page, 2);
  await touch.tap(at(1.5, 1, 1.5));
  await button(page, 'Make it a showpiece').tap();

  await button(page, 'Unveil').waitFor();
  await button(page, 'Erase').tap();
  at = await stageOf(page, [3, 3, 3]);
  await touch.tap(at(2.5, 1, 1.5));
  await expect(page.getByText('A shadow needs that block.')).toBeVisible();
  await button(page, 'Unveil').tap();
  await page.getByLabel('Name it').fill('The Golden Boot');
  await audit(page);
  await button(page, 'Keep it').tap();
  await expect(button(page, 'Next level')).toBeVisible();

  await caper.restart({ room: 'hideout' });
  await expect(button(page, /^Open your forgery/)).toHaveText(['The Golden Boot']);
});

test('shadows are drawn by finger and key, with a verdict, and played @web', async ({
  caper,
  page,
  touch,
}) => {
  await caper.open({ room: 'forgery', view: 'workshop' });
  await button(page, 'Draw shadows').tap();
  await expect(page.getByText('Draw a shadow')).toBeVisible();
  const { x, y, width } = await page.getByRole('application').locator('svg').boundingBox();
  const cell = (column, row) => ({ x: x + ((column + 0.5) * width) / 7, y: y + ((row + 0.5) * width) / 7 });
  await touch.drag([cell(1, 0), cell(4, 0), cell(4, 1)], 1);
  await button(page, 'Right wall').tap();
  await page.getByRole('application').press('Enter');
  await expect(page.getByText('the ringed cell on the left wall')).toBeVisible();
  await expect(button(page, 'Play it')).toBeDisabled();
  await audit(page);

  await touch.tap(cell(3, 1));
  await expect(page.getByText(/It can be won.*Fewest 5.*Most 5/)).toBeVisible();
  await button(page, 'Play it').tap();
  await expect(page.getByText('7 missing')).toBeVisible();
});

test('making a counted level is cancelled, and then its proof is walked', async ({ caper, page }) => {
  await openDesign(caper, cubeFile(3, 20));
  // The first search is held on its way, as by a backend that is busy.
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/forgery.prove', (route) => resolve(() => route.continue()), { times: 1 });
  });
  await button(page, 'Design').tap();
  await button(page, 'Make a level').tap();
  await button(page, 'Cancel').tap();
  const release = await held;
  await Promise.all([page.waitForResponse('**/forgery.prove'), release()]);
  await expect(button(page, 'Play it')).toBeDisabled();

  await button(page, 'Try again').tap();
  await expect(page.getByText(/Grade 1 of 5.*No cell given away/)).toBeVisible();
  await button(page, /^Proof in/).tap();
  await button(page, 'Next step').tap();
  await expect(page.getByRole('dialog', { name: 'The proof' })).toContainText(/(Chisel|Keep) \d+ blocks/);
  await audit(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Level’s title').fill('Guess what');
  await button(page, 'Play it').tap();
  await expect(page.getByRole('heading', { name: 'Guess what' })).toBeVisible();
});
