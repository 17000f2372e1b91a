import { cut, liftLid, look, showBomb, swipe } from './support/bomb';
import { audit, auditLayout, expect, SIZES, test } from './support';

const FIRST_SNIP = { from: 'campaign', id: 'first-snip' } as const;
/** Four straight wires, to be cut in the order green, red, white, blue. */
const STRAIGHT = `wire: red plain 1 1
wire: blue striped 2 2
wire: green dotted 3 3
wire: white lined 4 4
clue: first 3
clue: in-order red lined striped`;

test('the first level teaches, and is won by touch @web', async ({ caper, page, touch }) => {
  await showBomb(caper, page, FIRST_SNIP);
  await expect(page.locator('.wire')).toHaveCount(0);
  await liftLid(page);
  await expect(page.getByText('Swipe across the red wire')).toBeVisible();
  await audit(page);
  await cut(page, touch, 'red', 'yellow');
  await expect(page.getByText('Follow the wire from terminal 2')).toBeVisible();
  await cut(page, touch, 'blue', 'green');
  await expect(page.getByRole('dialog')).toContainText('Flawless!');

  await caper.open({ room: 'bomb' });
  await expect(page.getByRole('button', { name: /First Snip, 3/ })).toBeVisible();
  await audit(page);
});

test('tracing a wire, or swiping two, cuts nothing', async ({ caper, page, touch }) => {
  await showBomb(caper, page, FIRST_SNIP);
  await liftLid(page);
  const { red, blue, green } = await look(page);
  await touch.drag(
    blue.slice(12, 50).filter((_, index) => index % 4 === 0),
    1,
  );
  await touch.drag(
    green
      .slice(12)
      .filter((_, index) => index % 4 === 0)
      .reverse(),
    1,
  );
  await touch.drag([
    { x: red[52].x - 20, y: red[52].y },
    { x: blue[52].x + 20, y: red[52].y },
  ]);
  await expect(page.getByText('Two wires jam the cutters.')).toBeVisible();
  await expect(page.locator('.isCut')).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveAccessibleName(/0 of 3 wrong cuts/);
});

test('the third wrong cut sets it off, and a retry keeps the tags', async ({ caper, page, touch }) => {
  await page.setViewportSize(SIZES.phoneWide);
  await showBomb(caper, page, `seconds: 3599\n${STRAIGHT}`);
  await liftLid(page);
  await page.getByRole('button', { name: /Tag on the green/ }).tap();
  await page.getByRole('button', { name: /Tag on the red/ }).tap();
  for (const strikes of [1, 2, 3]) {
    await swipe(page, touch, 'blue');
    await expect(page.locator('[role=timer]')).toHaveAttribute('aria-label', new RegExp(`${strikes} of 3`));
  }
  await expect(page.getByRole('dialog')).toContainText('Wrong wire!');
  await page.getByRole('button', { name: 'Retry' }).tap();
  await expect(page.getByRole('button', { name: 'Tag on the red plain wire: 2' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveAccessibleName(/0 of 3/);
});

test('pausing hides the board, and the clock can be stopped for good', async ({ caper, page }) => {
  await showBomb(caper, page, { from: 'endless', seed: '1', difficulty: 5 });
  await liftLid(page);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await auditLayout(page);
  }
  const clue = page.locator('li').first();
  await expect(clue).toBeVisible();
  await page.getByRole('button', { name: 'Pause' }).tap();
  await expect(clue).toBeHidden();
  await expect(page.locator('.wire')).toHaveCount(0);
  await page.getByRole('button', { name: 'Stop the clock' }).tap();
  await expect(page.getByRole('timer')).toHaveAccessibleName(/No clock/);
  await expect(page.locator('.wire')).toHaveCount(8);
});

test('the last bomb has room to be traced on a short phone, and its clock outlasts leaving', async ({
  caper,
  page,
}) => {
  const level = { from: 'campaign', id: 'midnight' } as const;
  await page.setViewportSize({ width: 375, height: 667 });
  await showBomb(caper, page, level);
  await liftLid(page);
  const top = Math.max(
    ...(await page
      .locator('.tag')
      .evaluateAll((tags) => tags.map((tag) => tag.getBoundingClientRect().bottom))),
  );
  const bottom = (await look(page)).red.at(-1).y;
  expect(bottom - top, 'the height of the tangle').toBeGreaterThan(260);
  await expect(page.locator('li').last()).toBeInViewport({ ratio: 0.9 });
  await auditLayout(page);

  await expect(page.getByRole('timer')).toHaveAccessibleName(/^4:/);
  await page.getByRole('button', { name: 'Back' }).tap();
  await expect(page.getByRole('heading', { name: 'Caper' })).toBeVisible();
  await caper.open({ room: 'bomb', play: { to: 'play', game: 'bomb', level } });
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
});

test('it is won untimed by keyboard, for two stars', async ({ caper, page }) => {
  await showBomb(caper, page, STRAIGHT);
  await page.getByRole('button', { name: 'No clock' }).press('Enter');
  await expect(page.locator('.wire')).toHaveCount(4);
  const moves = [['ArrowLeft', 'ArrowLeft'], ['ArrowLeft', 'ArrowLeft'], ['ArrowLeft'], ['ArrowRight']];
  for (const [done, keys] of moves.entries()) {
    for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
    await expect(page.locator('.isCut')).toHaveCount(done + 1);
  }
  await expect(page.getByRole('dialog')).toContainText('Smooth work!');
});

test('a bomb that ran out of time can be tried again with no clock', async ({ caper, page, touch }) => {
  await showBomb(caper, page, `seconds: 15\n${STRAIGHT}`);
  await liftLid(page);
  await swipe(page, touch, 'blue');
  await expect(page.getByRole('dialog')).toContainText('Out of time!');
  await page.getByRole('button', { name: 'Retry with no clock' }).tap();
  await expect(page.getByRole('timer')).toHaveAccessibleName('No clock. 0 of 3 wrong cuts.');
  await cut(page, touch, 'green');
});

test('a digit does not take the place of a wire that is cut', async ({ caper, page, touch }) => {
  await showBomb(caper, page, STRAIGHT);
  await liftLid(page);
  await cut(page, touch, 'green');
  for (const key of ['ArrowRight', '2', '1']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Tag on the green dotted wire: 1' })).toBeAttached();
  await expect(page.getByRole('button', { name: /Tag on .*: 2/ })).toBeAttached();
});

test('after a step has failed, the next move sets the clock going again', async ({ caper, page, touch }) => {
  await showBomb(caper, page, STRAIGHT);
  await liftLid(page);
  const failure = { code: 'internal', message: 'A hiccup.' };
  await page.route('**/call/play.step', (route) => route.fulfill({ json: { failure } }), { times: 1 });
  await expect(page.getByText('A hiccup.')).toBeVisible();
  await cut(page, touch, 'green');
  const timer = page.getByRole('timer');
  await expect(timer).not.toHaveText(await timer.textContent());
});
