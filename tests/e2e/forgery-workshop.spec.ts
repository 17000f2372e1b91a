import { button, cubeFile, expectBlocks, meter, openDesign, stageOf, watchBuild } from './support/forgery';
import { audit, expect, test } from './support';

test('a design is mirrored, painted, resized and made into a level', async ({ caper, page, touch }) => {
  const standing = watchBuild(caper, page);
  await caper.open({ room: 'forgery' });
  await button(page, /^Workshop/).tap();
  await button(page, 'New design').tap();
  const at = await stageOf(page, [8, 8, 8]);
  await audit(page);

  await button(page, 'Gold').tap();
  await touch.tap(at(4.5, 0, 1.5));
  await expectBlocks(page, 1);
  await button(page, 'Jade').tap();
  await button(page, 'Mirror').tap();
  await touch.tap(at(1.5, 0, 5.5));
  await expectBlocks(page, 3);
  await button(page, 'Sample').tap();
  await touch.tap(at(4.5, 1, 1.5));
  await expect(button(page, 'Gold')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Paint').tap();
  await touch.tap(at(1.5, 1, 5.5));
  await expect.poll(standing).toEqual(['1,0,5 gold', '4,0,1 gold', '6,0,5 gold']);

  await button(page, 'Design').tap();
  await button(page, 'Grid size').tap();
  await page.getByLabel('Width').fill('3');
  await button(page, /^Make it/).tap();
  await expect(page.getByRole('dialog')).toContainText('blocks would be lost');
  await page.getByLabel('Width').fill('6');
  await button(page, /^Make it/).tap();
  await expect.poll(standing).toEqual(['0,0,5 gold', '3,0,1 gold', '5,0,5 gold']);

  await button(page, 'Design').tap();
  await button(page, 'Make a level').tap();
  await button(page, 'Three shadows').tap();
  await button(page, 'Play it').tap();
  await expect(page.getByText('8 missing')).toBeVisible();
});

test('designs are renamed, duplicated, and deleted with undo', async ({ caper, page }) => {
  await caper.call('forgery.create', { name: 'Decoy', size: [3, 3, 3] });
  await caper.open({ room: 'forgery', view: 'workshop' });
  await button(page, 'Rename Decoy').tap();
  await page.getByLabel('Name', { exact: true }).fill('<b>Bust</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Duplicate <b>Bust</b>').tap();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await audit(page);
  await button(page, 'Delete <b>Bust</b>').tap();
  await expect(page.getByRole('listitem')).toHaveText([/^\s*<b>Bust<\/b> copy/]);
  await button(page, 'Undo').tap();
  await expect(page.getByRole('listitem')).toHaveCount(2);
});

test('a full grid takes few draw calls, rests, and is saved as a picture', async ({ caper, page, touch }) => {
  const gauge = await meter(page);
  await openDesign(caper, cubeFile(32, 32 ** 3));
  const at = await stageOf(page, [32, 32, 32]);
  await button(page, 'Erase').tap();
  await touch.tap(at(16.5, 32, 16.5));
  await expectBlocks(page, 32 ** 3 - 1);
  await gauge.untilStill();
  expect(await gauge.during(1200)).toEqual({ frames: 0, commands: 0 });
  expect(await gauge.mostDrawCalls()).toBeGreaterThan(0);
  expect(await gauge.mostDrawCalls()).toBeLessThanOrEqual(30);

  await button(page, 'Design').tap();
  await button(page, 'Save a picture').tap();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  const [{ name, bytes }] = await caper.saved();
  expect(name).toMatch(/\.png$/);
  // A blank canvas of this size would compress to a few kilobytes.
  expect(bytes.length).toBeGreaterThan(200_000);
});

test('the hideout shows a shelf only once there is a forgery, and loads no 3D', async ({ caper, page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await Promise.all([page.waitForResponse('**/forgery.showpieces'), caper.open({ room: 'hideout' })]);
  await expect(page.getByText('Your forgeries')).toBeHidden();

  await caper.keep('cube.json', cubeFile(3, 20));
  await caper.open({ room: 'hideout' });
  await expect(button(page, 'Open your forgery Cube')).toBeVisible();
  await audit(page);
  expect(loaded.filter((url) => url.includes('renderer'))).toEqual([]);
});
