import type { Page } from '@playwright/test';
import { cut, liftLid, showBomb, swipe } from './support/bomb';
import { SIZES, auditLayout, expect, test } from './support';
import { button } from './support/site-play';

const BOMB =
  'wire: red plain 1 1\nwire: blue striped 2 2\nwire: green dotted 3 3\nwire: white lined 4 4\nclue: first red\nclue: in-order blue green white';

const result = (page: Page) => page.getByRole('dialog');
const scene = (page: Page) => page.locator('.curtain .vignette');

test('a scene is skipped by a key or a tap, and no stray press works the result', async ({
  caper,
  page,
  touch,
  cdp,
}) => {
  await showBomb(caper, page, BOMB);
  await liftLid(page);
  // The scene cannot end by itself.
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await cut(page, touch, 'red', 'blue', 'green', 'white');
  await expect(scene(page)).toBeVisible();
  await expect(result(page)).toHaveAccessibleName('Flawless!');
  await expect(result(page)).toHaveAccessibleDescription(/\(met\)/);
  await expect(button(page, 'Levels')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(scene(page)).not.toBeAttached();
  await button(page, 'Retry').tap();
  await expect(page.locator('.isCut')).toHaveCount(0);

  await cut(page, touch, 'red', 'blue', 'green', 'white');
  await expect(scene(page)).toBeVisible();
  // Some browsers give the click of a finger that lifts to whatever is under it by then.
  await button(page, 'Levels').evaluate((levels) => {
    levels.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
    levels.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  });
  await expect(scene(page)).toBeVisible();
  const close = await button(page, 'Close').boundingBox();
  await touch.doubleTap({ x: close.x + 20, y: close.y + 20 });
  await expect(scene(page)).not.toBeAttached();
  await expect(result(page)).toBeVisible();
});

test('less motion shows a still, beside the board at every size, and the face tells how it went', async ({
  caper,
  page,
  touch,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await caper.open();
  await button(page, 'Surprise me').tap();
  await button(page, 'That’s me').tap();
  await button(page, 'To the hideout').waitFor();
  const face = () => result(page).locator('.cameo > img').getAttribute('src');

  await showBomb(caper, page, BOMB);
  await liftLid(page);
  await cut(page, touch, 'red', 'blue', 'green', 'white');
  await expect(result(page).locator('.still [data-reaction=proud]')).toBeVisible();
  await expect(scene(page)).not.toBeAttached();
  const proud = await face();
  for (const size of [SIZES.phoneWide, { width: 360, height: 640 }]) {
    await page.setViewportSize(size);
    await auditLayout(page);
    const [board, panel] = [await page.locator('.case').boundingBox(), await result(page).boundingBox()];
    expect(board.y + board.height <= panel.y || board.x + board.width <= panel.x).toBe(true);
    expect(board.width * board.height).toBeGreaterThan(0.3 * size.width * size.height);
    await expect(button(page, 'Levels')).toBeInViewport({ ratio: 1 });
  }

  await button(page, 'Retry').tap();
  await expect(page.locator('.isCut')).toHaveCount(0);
  await swipe(page, touch, 'white');
  await cut(page, touch, 'red', 'blue', 'green', 'white');
  await expect(result(page).locator('.still [data-reaction=glad]')).toBeVisible();
  expect(await face()).not.toBe(proud);
});
