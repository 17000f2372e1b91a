import { openLock } from './support/safe';
import { audit, expect, test } from './support';

const handle = (page) => page.getByRole('button', { name: 'Pull the handle' });
const caption = (page, text: string) =>
  expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();

test('the first safe talks two fingers through an overshoot to the loot @web', async ({
  caper,
  page,
  touch,
}) => {
  const dial = await openLock(caper, page, touch, { id: 'petty-cash' });
  await caption(page, 'Turn the dial slowly');
  await audit(page);
  await dial.turn(0.6, 2);
  await caption(page, 'Too far!');
  await dial.turn(0.85, 2);
  await caption(page, 'Wheel 1 is set');
  await dial.turn(-0.5, 2);
  await caption(page, 'catches wheel 2');
  await dial.turn(-1.15, 2);
  await caption(page, 'Pull the handle!');
  await handle(page).tap();
  await caption(page, 'A sack of cash');
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('(met)');

  await caper.open({ room: 'safe' });
  await expect(page.getByRole('button', { name: /Petty Cash, [12]/ })).toBeVisible();
  await audit(page);
});

test('the dial follows before the rules answer, and never jumps', async ({ caper, page, touch, cdp }) => {
  const dial = await openLock(caper, page, touch, { id: 'lights-out' });
  let answer: (value?: unknown) => void;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/play.step', (route) => answered.then(() => route.continue()));
  const nextFrame = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return Math.round(parseFloat(getComputedStyle(document.querySelector('.face')).rotate) / 3.6);
    });

  // Angles wrap at three quarters, and the numbers at zero.
  await touch.down(dial.at(0.8));
  await touch.move(dial.at(0.7));
  expect(await nextFrame()).toBe(90);
  await touch.down(dial.at(0.7), dial.at(0.2));
  expect(await nextFrame()).toBe(90);
  await touch.move(dial.at(0.85), dial.at(0.35));
  expect(await nextFrame()).toBe(5);
  await cdp.send('Input.dispatchTouchEvent', {
    type: 'touchEnd',
    touchPoints: [{ ...dial.at(0.85), id: 0 }],
  });
  expect(await nextFrame()).toBe(5);
  await cdp.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    touchPoints: [{ ...dial.at(0.45), id: 1 }],
  });
  expect(await nextFrame()).toBe(15);

  answer();
  await expect(page.getByText('0.4/3')).toBeVisible();
  expect(await nextFrame()).toBe(15);
});

test('a turn and a fling end alike at 30, 60 and 120 frames a second', async ({
  caper,
  page,
  touch,
  cdp,
}) => {
  const ends = [];
  let frames = [];
  await page.exposeFunction('sawFrame', (frame) => frames.push(frame));
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = async (address, options) => {
      const response = await send(address, options);
      if (String(address).endsWith('play.step')) window['sawFrame']((await response.clone().json()).reply);
      return response;
    };
  });
  const hasStoodHalfASecond = () =>
    frames.some(
      ({ tick, view }) => view.travel === frames.at(-1).view.travel && tick < frames.at(-1).tick - 30,
    );

  for (const rate of [30, 60, 120]) {
    const dial = await openLock(caper, page, touch, { text: 'wheel: 30\nwheel: 55' });
    await page.evaluate((rate) => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1000 / rate);
    }, rate);
    await dial.turn(0.3, 1);
    await dial.fling(cdp, -1);
    frames = [];
    await expect.poll(hasStoodHalfASecond, { intervals: [100] }).toBe(true);
    await page.keyboard.press('Enter');
    await caption(page, 'A sack of cash');
    ends.push(frames.at(-1).view);
  }
  expect(ends[0].travel).toBeGreaterThan(2000);
  expect(ends).toEqual([ends[0], ends[0], ends[0]]);
});

test('three pulls in vain jam it, and an expert lock opens by mouse and keys', async ({
  caper,
  page,
  touch,
}) => {
  const dial = await openLock(caper, page, touch, { text: 'aid: graph\nwheel: 25\nwheel: 98' });
  for (const left of [2, 1, 0]) {
    await handle(page).click({ delay: 450 });
    await expect(handle(page)).toHaveAccessibleName(`Pull the handle, ${left} left`);
  }
  await expect(page.getByRole('dialog')).toContainText('Jammed!');
  await page.getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(handle(page)).toBeEnabled();

  await page.mouse.move(dial.at(0).x, dial.at(0).y);
  await page.mouse.down();
  for (const angle of [0.25, 0.5, 0.75, 1, 1.25, 1, 0.75, 0.5, 0.25, 0.1]) {
    await page.mouse.move(dial.at(angle).x, dial.at(angle).y);
  }
  await page.waitForTimeout(130);
  await page.mouse.up();
  await dial.shows(10);
  await audit(page);
  await page.mouse.wheel(0, -100);
  await dial.shows(9);
  // Stopping the clock makes each press a tap, however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of ['ArrowDown', 'ArrowLeft']) await page.keyboard.press(key);
  await page.clock.resume();
  await dial.shows(98);
  await page.keyboard.press('Enter');
  await caption(page, 'A sack of cash');
});

test('sliding off the handle costs nothing, and a missed pinch is caught again', async ({
  caper,
  page,
  touch,
}) => {
  const dial = await openLock(caper, page, touch, { text: 'aid: graph\nwheel: 25\nwheel: 70' });
  await page.getByRole('button', { name: 'Hint' }).tap();
  const { x, y, width } = await handle(page).boundingBox();
  const hub = { x: x + width / 2, y: y + width / 2 };
  await touch.drag([hub, { x: hub.x - width, y: hub.y }]);

  await dial.turn(1.25, 1);
  await dial.turn(-2, 1);
  await dial.turn(0.1, 1);
  await dial.turn(-0.06, 1);
  await caption(page, 'catch wheel 2 from its other side');
  await dial.turn(0.5, 1);
  await caption(page, 'until the marker in row 2 moves');
  await dial.turn(0.91, 1);
  await caption(page, 'Stop wheel 2 on its deepest pinch');
  await touch.drag([hub, { x: hub.x, y: hub.y + width / 3 }]);
  await caption(page, 'A sack of cash');
  await expect(page.locator('.isSnapped')).toHaveCount(0);
});

test('a run ends at two hours, and the page says that this is why', async ({ caper, page }) => {
  const { level } = await caper.play('safe', { id: 'petty-cash' });
  await page.goto('about:blank');
  const { session, ticksPerSecond } = (await caper.call('play.open', { to: 'play', game: 'safe', level }))
    .started;
  const nearTheLimit = 2 * 60 * 60 * ticksPerSecond - 5;
  await caper.call('play.step', {
    session,
    actions: [{ tick: nearTheLimit, input: { do: 'input', input: { turn: 1 } } }],
  });
  await caper.call('play.close', session);

  await caper.play('safe', { id: 'petty-cash' });
  await page.getByRole('button', { name: 'Resume' }).tap();
  await handle(page).tap();
  await expect(page.getByRole('dialog')).toContainText('two hours at most');
  await page.getByRole('button', { name: 'Retry' }).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
});
