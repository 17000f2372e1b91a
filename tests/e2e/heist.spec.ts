import { askForRoute, draw, expectThiefAt, followHints, mapOf, openLevel, sketch } from './support/heist';
import { audit, auditLayout, expect, SIZES, test } from './support';

const BEND = `coins: 0
#####
#S..#
###.#
#E*.#
#####`;

/** The guard stares across the only way through, until a coin draws him into the far corner. */
const SENTRY = `coins: 1
guard: 5,3 looks W sight 5
#######
#S....#
#.###.#
#.....#
#*#####
#E#####
#######`;

const PATROL = `guard: 1,1 to 5,1 pause 0 sight 1
#######
#.....#
#######
#S...E#
#######
#######
#######`;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const route = (page) => page.locator('.route.own');
const stage = (page) => page.locator('.stage');

test('the first level is won by copying the ghost finger', async ({ caper, page, touch }) => {
  await openLevel(caper, page, 1);
  const trail = page.locator('.trail polyline');
  await expect(trail).toBeAttached();
  await audit(page);
  const points = await trail.evaluate((line: SVGPolylineElement) =>
    [...line.points].map((point) => point.matrixTransform(line.getScreenCTM())).map(({ x, y }) => ({ x, y })),
  );
  await draw(touch, points);
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('a sloppy stroke is bridged, and the run becomes a ghost and a replay', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, BEND);
  await draw(touch, [at(1, 1), at(1, 3)]);
  await expect(page.getByRole('dialog')).toContainText('0:01.50');

  await button(page, 'Retry').tap();
  await page.getByRole('button', { name: /Race the ghost/ }).tap();
  await draw(touch, [at(1, 1), at(2, 1)]);
  await page.waitForFunction(
    () => document.querySelector<HTMLElement>('[data-piece=ghost]')?.style.translate === '100% 300%',
  );
  await expectThiefAt(page, 2, 1);

  await button(page, 'Pause').tap();
  await button(page, 'Best runs').tap();
  await page.getByRole('button', { name: /Watch the run/ }).tap();
  await expect(page.getByRole('dialog')).toContainText('The end');
  await expectThiefAt(page, 1, 3);
});

test('time stops under a finger, which waits by resting and shortens by tracing back', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, PATROL);
  await button(page, 'Go').tap();
  await expect(stage(page)).not.toHaveAttribute('data-tick', '0');

  await sketch(touch, [at(1, 3), at(4, 3), at(3, 3)]);
  await expect(page.locator('.wait')).toBeVisible();
  const tick = await stage(page).getAttribute('data-tick');
  await expect.poll(async () => Number(await route(page).getAttribute('data-ticks'))).toBeGreaterThan(6);
  await expect(stage(page)).toHaveAttribute('data-tick', tick);
  const walked = await route(page).locator('polyline').last().getAttribute('points');
  expect(new Set(walked.split(' ')).size).toBe(3);

  await touch.up();
  await expectThiefAt(page, 3, 3);
});

test('a tap stops the thief, and the scrubber shows the patrol without moving it', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, PATROL);
  await page.getByRole('slider').fill('3');
  await expect(page.locator('[data-piece=guard-ahead]')).toHaveCSS('translate', '400% 100%');
  await expect(page.locator('[data-piece=guard]')).toHaveCSS('translate', '100% 100%');
  await page.keyboard.press('Shift+P');
  await page.getByRole('dialog', { name: 'Lying low' }).press('Escape');
  await page.getByRole('slider').blur();

  for (const key of [...'.'.repeat(40), 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(stage(page)).toHaveAttribute('data-still', 'false');
  await expect(route(page)).toBeAttached();
  await touch.tap(at(3, 5));
  await expect(route(page)).not.toBeAttached();
  await expect(stage(page)).toHaveAttribute('data-tick', /^[1-3]?\d$/);
  await expectThiefAt(page, 1, 3);
});

test('a doomed route is marked, the witness is shown, and a coin draws him off', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, SENTRY);
  await sketch(touch, [at(1, 1), at(1, 4)]);
  await expect(page.getByText('Caught in 0.5 s')).toBeVisible();
  await touch.up();
  await expect(page.getByRole('dialog')).toContainText('A guard saw you!');
  await expect(page.locator('.witness')).toBeAttached();
  await audit(page);

  await page.getByRole('dialog').getByRole('button', { name: 'Rewind' }).tap();
  await expectThiefAt(page, 1, 1);
  await expect(page.getByRole('dialog')).toBeHidden();
  const noise = page.waitForFunction(() => document.querySelector('.noise .ring'));
  await touch.doubleTap(at(5, 1));
  await noise;
  await expect(page.getByText('He heard it!')).toBeVisible();
  await expect(page.locator('.errand')).toBeAttached();
  await expect(button(page, 'Coin ×0')).toBeDisabled();
  await sketch(touch, [at(1, 1), at(1, 5)]);
  await expect(route(page)).toBeAttached();
  await expect(page.locator('.danger')).not.toBeAttached();
  await touch.up();
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('hints alone win a level that needs a coin, and the run is marked as assisted @web', async ({
  caper,
  page,
}) => {
  await openLevel(caper, page, SENTRY);
  await followHints(page);
  await expect(page.getByRole('dialog')).toContainText('With a little help!');
  await expect(page.getByRole('dialog')).toContainText('Assisted');
});

test('the keyboard alone aims, draws and wins on a turned map', async ({ caper, page }) => {
  await page.setViewportSize(SIZES.phoneWide);
  await openLevel(caper, page, 'coins: 1\n###\n#S#\n#.#\n#*#\n#E#\n#.#\n###');
  await auditLayout(page);
  await page.keyboard.press('c');
  await expect(page.locator('.target').first()).toBeAttached();
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(button(page, 'Coin ×0')).toBeVisible();

  await page.keyboard.press('ArrowLeft');
  await expect(route(page)).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(route(page)).not.toBeAttached();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
  await expect(route(page)).toHaveAttribute('data-ticks', '1');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('a large map opens on the thief, and a pinch draws nothing', async ({ caper, page, touch }) => {
  const rows = Array.from({ length: 60 }, () => '.'.repeat(60));
  const at = await openLevel(
    caper,
    page,
    ['coins: 0', ...rows.with(50, `${'.'.repeat(50)}S........E`)].join('\n'),
  );
  await expect(page.locator('[data-piece=thief]')).toBeInViewport();
  const width = (at) => at(1, 0).x - at(0, 0).x;
  const fingers = (gap) => [195 - gap, 195 + gap].map((x) => ({ x, y: 400 }));
  await touch.gesture([fingers(100), fingers(50)]);
  await expect.poll(async () => width(await mapOf(page))).toBeCloseTo(width(at) / 2, 0);
  await expect(stage(page)).toHaveAttribute('data-tick', '0');
  await expect(route(page)).not.toBeAttached();

  await button(page, 'Show the whole map').tap();
  await expect(page.locator('.map')).toBeInViewport({ ratio: 0.99 });
});

test('the picker leads to an endless museum', async ({ caper, page }) => {
  await caper.open({ room: 'heist' });
  await expect(button(page, 'Build a heist')).toBeVisible();
  await auditLayout(page);
  const endless = page.getByRole('button', { name: /^Endless/ });
  await expect(endless).toBeInViewport();
  await endless.tap();
  await page.getByRole('button', { name: /Rookie/ }).tap();
  await askForRoute(page);
});

test('a refused throw starts no clock, and after a rewind the Coin button stops time', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, SENTRY);
  await touch.doubleTap(at(3, 2));
  await expect(page.getByText('A coin must land on open floor.')).toBeVisible();
  await expect(stage(page)).toHaveAttribute('data-still', 'true');

  for (const key of [...'.'.repeat(12), 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('Waiting will not shift him.');
  await page.getByRole('dialog').getByRole('button', { name: 'Rewind' }).tap();
  await expect(route(page)).toBeAttached();
  await button(page, 'Coin ×1').tap();
  await expect(page.locator('.target').first()).toBeAttached();
  await touch.tap((await mapOf(page))(5, 1));
  await expect(page.getByText('He heard it!')).toBeVisible();
  await expect(stage(page)).toHaveAttribute('data-tick', '3');
  await expect(route(page)).not.toBeAttached();
});

test('a capture stays in view with Rewind to hand, whether its panel is open or folded', async ({
  caper,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const rows = Array.from({ length: 40 }, () => '.'.repeat(40)).with(5, `S${'.'.repeat(38)}E`);
  await openLevel(caper, page, ['guard: 7,17 looks N sight 12', ...rows].join('\n'));
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('He never looks away');

  async function expectCaptureInView() {
    for (const piece of ['thief', 'guard'])
      await expect(page.locator(`[data-piece=${piece}]`)).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, 'Rewind')).toBeInViewport({ ratio: 1 });
  }
  await expectCaptureInView();
  await button(page, 'Close').tap();
  await expect(button(page, 'Hint')).toBeDisabled();
  await expectCaptureInView();
  await button(page, 'Rewind').tap();
  await expectThiefAt(page, 0, 5);
  await expect(page.locator('.map')).toHaveCSS('--square', '44px');
});

test('Escape only folds the panel of a capture, wherever the focus is, and the arrow leaves', async ({
  caper,
  page,
  touch,
}) => {
  await openLevel(caper, page, SENTRY);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Retry').waitFor();
  await touch.tap((await mapOf(page))(1, 1));
  await expect(button(page, 'Retry')).not.toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Show how it ended').tap();
  await button(page, 'Back').tap();
  await expect(stage(page)).not.toBeAttached();
});

test('resting at the edge scrolls to the end of the map, and adds no wait', async ({
  caper,
  page,
  touch,
}) => {
  const rows = Array.from({ length: 22 }, () => '.'.repeat(22)).with(
    10,
    `${'.'.repeat(8)}S${'.'.repeat(13)}`,
  );
  const at = await openLevel(caper, page, ['coins: 0', ...rows.with(0, `E${'.'.repeat(21)}`)].join('\n'));
  const board = await page.locator('.museum').boundingBox();
  await sketch(touch, [at(8, 10), { x: board.x + board.width - 15, y: at(8, 10).y }]);
  await expect(route(page)).toHaveAttribute('data-ticks', '13');
  // Longer than it takes a resting finger to begin waiting.
  await page.waitForTimeout(800);
  await expect(route(page)).toHaveAttribute('data-ticks', '13');
  await expect(page.locator('.wait')).not.toBeAttached();
});

test('a traced hint keeps its mark, and time stops where the throw is due', async ({
  caper,
  page,
  touch,
}) => {
  const level =
    'coins: 1\nguard: 1,6 looks E sight 2\n#####\n#S..#\n###.#\n###.#\n#...#\n#.#.#\n#...#\n###*#\n###E#';
  await openLevel(caper, page, level);
  await askForRoute(page);
  await expect(page.getByText('then throw to the mark')).toBeVisible();
  const mark = await page.locator('.marker').getAttribute('transform');
  const line = await page
    .locator('.route.advice polyline')
    .last()
    .evaluate((line: SVGPolylineElement) =>
      [...line.points]
        .map((point) => point.matrixTransform(line.getScreenCTM()))
        .map(({ x, y }) => ({ x, y })),
    );
  await draw(touch, line);
  await expect(page.getByText('to the gold mark now')).toBeVisible();
  await expect(stage(page)).toHaveAttribute('data-still', 'true');
  await expect(page.locator('.marker')).toHaveAttribute('transform', mark);
  await button(page, 'Go').tap();
  await expect(page.getByText('He heard it!')).toBeVisible();
  await expect(page.locator('.marker')).not.toBeAttached();
});

test('a replay tells its time to the tick, plays again, and stands still under a finger', async ({
  caper,
  page,
  touch,
}) => {
  const { level } = await caper.keep('level.txt', `par: 5\n${BEND}`);
  const { session } = (await caper.call('play.open', { to: 'play', game: 'heist', level })).started;
  const cells = [
    [1, 1],
    [2, 1],
    [3, 1],
    [3, 2],
    [3, 3],
    [2, 3],
    [1, 3],
  ];
  const actions = [{ tick: 0, input: { do: 'input', input: { do: 'route', cells } } }];
  const { run } = (await caper.call('play.step', { session, actions, until: 7 })).win;
  await caper.open({ room: 'heist', play: { to: 'watch', run } });
  await expect(button(page, 'Watch again')).toBeVisible();
  await expect(page.getByTitle('Seconds, and par')).toContainText('1.75/1.25');

  await button(page, 'Watch again').tap();
  await expect(button(page, 'Watch again')).toBeHidden();
  await button(page, 'Close').tap();
  await expectThiefAt(page, 1, 3);

  const slider = await page.getByRole('slider').boundingBox();
  await touch.down({ x: slider.x + 2, y: slider.y + slider.height / 2 });
  await expect(stage(page)).toHaveAttribute('data-tick', '0');
  // Long enough for three ticks.
  await page.waitForTimeout(800);
  await expect(stage(page)).toHaveAttribute('data-tick', '0');
  await touch.up();
  await expectThiefAt(page, 1, 3);
});
