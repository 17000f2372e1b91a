import { cut, liftLid, showBomb, swipe } from './support/bomb';
import { audit, auditLayout, expect, test } from './support';

const LESSON = { from: 'campaign', id: 'pants-on-fire' } as const;

test('the lesson finds the lie by touch, and the win stamps it', async ({ caper, page, touch }) => {
  await showBomb(caper, page, LESSON);
  await liftLid(page);
  const lines = page.getByRole('listitem').getByRole('button');
  await expect(page.getByText('so C is true. Tap it.')).toBeVisible();
  await lines.nth(2).tap();
  for (const verdict of [/true$/, /suspect$/, /the lie$/]) {
    await lines.nth(1).tap();
    await expect(lines.nth(1)).toHaveAccessibleName(verdict);
  }
  await expect(page.getByText('start with red')).toBeVisible();
  await audit(page);
  await cut(page, touch, 'red', 'green', 'blue', 'yellow');
  await expect(page.getByRole('listitem').filter({ hasText: 'Lie!' })).toContainText('blue first');
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('a hint goes further with each key, and does not tell the lie twice', async ({ caper, page }) => {
  await showBomb(caper, page, { from: 'campaign', id: 'two-against-one' });
  await page.getByRole('button', { name: 'Open it' }).press('Enter');
  const caption = page.locator('.narrator').getByRole('status');
  for (const words of ['count as assisted', 'can’t both be true']) {
    await page.keyboard.press('h');
    await expect(caption).toContainText(words);
  }
  await expect(page.locator('li.isMarked')).toHaveCount(2);
  await expect(page.getByRole('button', { name: /Marked true$/ })).toHaveCount(3);
  const next = page.getByRole('button', { name: 'Next step' });
  while (await next.isVisible()) await page.keyboard.press('Enter');
  await expect(caption).toHaveText(/So cut\s+green 1st/);
  await page.getByRole('button', { name: /^Cut the green/ }).press('Enter');
  await expect(page.locator('.isCut')).toHaveCount(1);
  await page.keyboard.press('h');
  await expect(caption).toContainText('By line');
});

test('after a loss the reasoning is shown beside the note, and a retry is one tap', async ({
  caper,
  page,
  touch,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await showBomb(caper, page, { from: 'campaign', id: 'the-whole-truth' });
  await liftLid(page);
  await expect(page.getByRole('listitem').last()).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('button', { name: /^Cut the white/ }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('costs your next win a star');
  await page.getByRole('button', { name: 'Show why' }).tap();
  await expect(page.getByText(/^1 of \d+$/)).toBeVisible();
  await expect(page.locator('li.isMarked').last()).toBeInViewport();
  await auditLayout(page);
  await page.getByRole('button', { name: 'Retry' }).tap();
  await expect(page.getByRole('timer')).toHaveAccessibleName(/0 of 1/);
  await swipe(page, touch, 'white');
  await expect(page.getByRole('dialog')).toContainText('not the turn of the white');
});
