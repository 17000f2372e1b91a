import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expectBlocks, gpuOf, layerOf, levelRoute, stageOf, watchBuild } from './support/forgery';
import { ROOT, SIZES, audit, auditLayout, expect, test } from './support';

const fixture = (name: string) => readFileSync(join(ROOT, 'tests/fixtures/forgery', name));

test('the first level teaches itself, and its solution outlives a restart @web', async ({
  caper,
  page,
  touch,
}) => {
  await caper.open(levelRoute('first-steps'));
  const at = await stageOf(page, [3, 3, 3]);
  await expect(page.getByText('Tap the floor.')).toBeVisible();
  await audit(page);
  await touch.tap(at(1.5, 0, 1.5));
  await expect(page.getByText('One block, two shadows.')).toBeVisible();
  await touch.tap(at(2.5, 0, 1.5));
  await expect(page.getByText('Tap the top of a block')).toBeVisible();

  // With the page's clock stopped the tour cannot end by itself, so only the tap can end it.
  await page.evaluate(
    () =>
      (performance.now = (
        (now) => () =>
          now
      )(performance.now())),
  );
  await touch.tap(at(1.5, 1, 1.5));
  await expect(page.getByText('Tap to skip')).toBeVisible();
  await touch.tap(at(0.5, 0, 0.5));
  await expect(page.getByRole('dialog')).toContainText(/Blocks\s*3\s*Time/);
  await button(page, 'Next level').tap();
  await expect(page.getByRole('heading', { name: 'Key Ring' })).toBeVisible();

  await caper.restart({ room: 'hideout' });
  await button(page, 'Open your forgery First Steps').tap();
  await expectBlocks(page, 3);
  await button(page, 'Pause').tap();
  await button(page, 'Gallery').tap();
  await expect(button(page, /^Reopen the build .* 3 blocks$/)).toBeVisible();
  await audit(page);
});

test('a shaky tap adds, a drag fills as one step, and play resumes', async ({ caper, page, touch }) => {
  const standing = watchBuild(caper, page);
  await caper.open(levelRoute('house-wine'));
  const at = await stageOf(page, [5, 5, 5]);
  const spot = at(0.5, 0, 0.5);
  await touch.drag([spot, { x: spot.x + 7, y: spot.y + 6 }], 2);
  await expectBlocks(page, 1);
  expect(await standing()).toEqual(['0,0,0 wood']);

  await touch.drag([at(0.5, 1, 0.5), at(2.5, 1, 0.5), at(2.5, 1, 1.5)]);
  await expectBlocks(page, 7);
  expect(await standing()).toContain('2,1,1 wood');
  await button(page, 'Erase').tap();
  await touch.tap(at(2.5, 2, 1.5));
  await expectBlocks(page, 6);

  await caper.restart(levelRoute('house-wine'));
  await expectBlocks(page, 6);
  for (const [name, blocks] of [
    ['Undo', 7],
    ['Undo', 1],
    ['Redo', 7],
  ] as const) {
    await button(page, name).tap();
    await expectBlocks(page, blocks);
  }
});

test('a drag orbits, a pinch or the wheel zooms, and none builds', async ({ caper, page, touch }) => {
  const standing = watchBuild(caper, page);
  await caper.open(levelRoute('house-wine'));
  await stageOf(page, [5, 5, 5]);
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };

  await touch.drag([0, 100].map((dx) => ({ x: x + 20 + dx, y: y + height - 20 })));
  const yaw = Math.PI / 4 - 0.8;
  await touch.tap((await stageOf(page, [5, 5, 5], { yaw }))(4.5, 0, 4.5));
  await expectBlocks(page, 1);

  const spread = (dx: number) => [-dx, dx].map((offset) => ({ ...middle, x: middle.x + offset }));
  await touch.gesture([spread(50), spread(80)], 6);
  await touch.tap((await stageOf(page, [5, 5, 5], { yaw, zoom: 1.6 }))(0.5, 0, 4.5));
  await expectBlocks(page, 2);

  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, 300);
  const { x: left, y: top } = (await stageOf(page, [5, 5, 5], { yaw, zoom: 1.6 / 1.15 ** 3 }))(4.5, 0, 0.5);
  await page.mouse.click(left, top);
  await expectBlocks(page, 3);
  expect(await standing()).toEqual(['0,0,4 wood', '4,0,0 wood', '4,0,4 wood']);
});

test('a build goes out and comes back, and a bad file leaves it alone', async ({ caper, page, touch }) => {
  await caper.open(levelRoute('first-steps'));
  await touch.tap((await stageOf(page, [3, 3, 3]))(1.5, 0, 1.5));
  await expectBlocks(page, 1);
  await button(page, 'Pause').tap();
  await button(page, 'Share build').tap();
  await button(page, 'Text').tap();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  const [{ name, bytes }] = await caper.saved();
  expect(bytes.toString()).toMatch(/^3 3\n\S+ \S+ \S+ 0$/);
  await page.keyboard.press('Escape');

  for (const [file, cause] of [
    [fixture('noisy.design.txt'), 'does not fit in a grid of 3 by 3 by 3'],
    ['3 3\n1 2 three 0', 'Line 2'],
  ] as const) {
    await caper.drop('level.txt', file);
    await expect(page.getByRole('dialog')).toContainText(cause);
    await button(page, 'Got it').tap();
    await expectBlocks(page, 1);
  }

  await button(page, 'Undo').tap();
  await expectBlocks(page, 0);
  await caper.willPick(name, bytes);
  await button(page, 'Pause').tap();
  await button(page, 'Open a file').tap();
  await button(page, 'Choose a file').tap();
  await expectBlocks(page, 1);

  await caper.drop('level.txt', fixture('impossible.level.txt'));
  await button(page, 'Got it').tap();
  await expect(page.getByText('No block can cover the ringed cells.')).toBeVisible();
});

test('without WebGL the layer editor is the whole game', async ({ caper, page, touch }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await caper.open(levelRoute('first-steps'));
  await expect(page.getByRole('figure', { name: 'Left wall' })).toBeVisible();
  await audit(page);
  const cell = await layerOf(page, 3);
  await button(page, 'Layer up').tap();
  await touch.tap(cell(1, 1));
  await expectBlocks(page, 1);
  await expect(page.getByText('Layer 1 of 3')).toBeAttached();
  await touch.drag([cell(1, 1), cell(2, 1)]);
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
  expect(loaded.filter((url) => url.includes('renderer'))).toEqual([]);
});

test('with text at 200%, every tool keeps its label and the ladder climbs', async ({
  caper,
  page,
  touch,
}) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await caper.call('settings.set', { ...(await caper.call('settings.get')), textScale: 200 });
  await caper.open(levelRoute('house-wine'));
  const tools = page.getByRole('group', { name: 'Tools' }).getByRole('button');
  await expect(tools).toHaveCount(10);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await auditLayout(page);
    const spills = (all: Element[]) => all.filter((tool) => tool.scrollWidth > tool.clientWidth).length;
    expect(await tools.evaluateAll(spills)).toBe(0);
  }
  const { x, y, height } = await page.locator('.ladder').boundingBox();
  await touch.drag([height / 2, 2].map((down) => ({ x: x + 20, y: y + down })));
  await expect(page.getByText('Layer 5 of 5')).toBeAttached();
});

test('a lost context hands over to the layer editor, and comes back', async ({ caper, page, touch }) => {
  await caper.open(levelRoute('house-wine'));
  await stageOf(page, [5, 5, 5]);
  const gpu = await gpuOf(page);
  await gpu.evaluate((gpu) => gpu.loseContext());
  await touch.tap((await layerOf(page, 5))(2, 2));
  await expectBlocks(page, 1);
  await gpu.evaluate((gpu) => gpu.restoreContext());
  await expect(page.getByRole('application')).toBeHidden();
  await touch.tap((await stageOf(page, [5, 5, 5]))(2.5, 1, 2.5));
  await expectBlocks(page, 2);
});

test('keys alone build, and hints clear a stray and lead to the fewest', async ({ caper, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await caper.drop('square.txt', '3 1\n.XX\n\nXX.\n');
  await caper.open({ room: 'hideout' });
  await expectBlocks(page, 0);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 stray')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByText('casts a stray shadow')).toBeVisible();
  await page.keyboard.press('h');
  await expectBlocks(page, 0);

  for (const key of ['ArrowRight', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText(/most blocks\s*\(met\)/);
  await page.keyboard.press('Escape');
  await expect(page.getByText('with only 2 blocks')).toBeVisible();
  for (const blocks of [3, 2]) {
    await page.keyboard.press('h');
    await expect(page.getByText('between you and the fewest')).toBeVisible();
    await page.keyboard.press('h');
    await expectBlocks(page, blocks);
  }
  await expect(page.getByRole('dialog')).toContainText(/fewest blocks\s*\(met\)/);
});
