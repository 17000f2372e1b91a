import { MINUTE, NOON, fiftyStories, test } from './support/street';
import { SIZES, audit, auditLayout, expect } from './support';

const MARKUP = 'Why <img src=x> stays text';
const THREE = [
  { id: 1, title: 'Vault found ajar', score: 300 },
  { id: 2, title: '夜の美術館', score: 120 },
  {
    id: 3,
    title: MARKUP,
    score: 40,
    text: 'First.<p>&lt;b&gt;Second.',
    url: 'https://example.org/3',
    kids: [9],
  },
];
const STREET = { room: 'street' } as const;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const calm = (page) => page.emulateMedia({ reducedMotion: 'reduce' });
const listed = (page) => page.getByRole('region', { name: 'List' }).locator('strong');

test('with no source on, the town talks; a source is turned on by hand @web', async ({
  caper,
  page,
  touch,
  trendServer,
  tank,
}) => {
  await calm(page);
  await caper.open(STREET);
  await tank.rest(12);
  await expect(page.getByText('Heard the latest?')).toBeVisible();
  await touch.tap(await tank.ball('First Dip'));
  await expect(page.getByRole('heading', { name: 'First Dip' })).toBeVisible();
  await button(page, 'Back').first().tap();
  await button(page, 'List').tap();
  await audit(page);
  await page.getByRole('button', { name: 'Next job: The Tin Crown' }).tap();
  await expect(page.getByRole('heading', { name: 'The Tin Crown' }).first()).toBeVisible();
  expect(trendServer.requests).toBe(0);

  trendServer.stories = THREE;
  await caper.open(STREET);
  await button(page, 'Sources').tap();
  await button(page, 'Wikipedia: settings').tap();
  await page.getByLabel('Language code').fill('no such');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('form', { name: 'Wikipedia' })).toContainText('must be a Wikipedia code');
  await page.getByRole('switch', { name: 'Hacker News' }).tap();
  await expect(page.getByRole('form', { name: 'Hacker News' })).toContainText('3 topics, heard just now.');
  await audit(page);
  await tank.rest(3);
});

test('two fingers toss two balls into the bins, and a toss can be undone @web', async ({
  caper,
  page,
  touch,
  trendServer,
  tank,
}) => {
  await trendServer.says(THREE);
  await caper.open(STREET);
  await tank.rest(3);
  const balls = await Promise.all(THREE.map(async ({ title }) => ({ title, ...(await tank.ball(title)) })));
  const [left, , right] = balls.toSorted((a, b) => a.x - b.x);
  const bins = [await tank.bin('Follow'), await tank.bin('Ignore')];
  await touch.down(...[left, right].map(({ x, y }) => ({ x, y })));
  await touch.move(...bins);
  await expect(page.locator('.isAimed')).toHaveCount(2);
  await touch.up();
  const marked = () =>
    Promise.all(
      ['follow', 'ignore'].map(
        async (list) => (await caper.call('street.list', { list, limit: 9 })).stories[0]?.title,
      ),
    );
  await expect.poll(marked).toEqual([left.title, right.title]);
  await button(page, 'Undo').tap();
  await expect(page.getByRole('img', { name: 'A tank of 2 balls' })).toBeVisible();
  expect((await marked()).filter(Boolean)).toHaveLength(1);

  await calm(page);
  await trendServer.says([{ id: 4, title: 'Fresh news', score: 9 }], NOON + MINUTE);
  await tank.rest(1);
  expect(tank.titles).toContain('Fresh news');
});

test('a panel shows text as text, and a followed topic moves in the hideout @web', async ({
  caper,
  page,
  touch,
  trendServer,
  tank,
}) => {
  await calm(page);
  await trendServer.says(THREE);
  trendServer.documents['/v0/item/9.json'] = JSON.stringify({ text: 'An <i>inside</i> job.' });
  await trendServer.says([{ ...THREE[2], score: 400 }, THREE[0], THREE[1]], NOON + MINUTE);
  await caper.open(STREET);
  await tank.rest(3);
  await touch.tap(await tank.ball(MARKUP));
  const panel = page.getByRole('dialog');
  await expect(panel.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(panel).toContainText('<b>Second.');
  await expect(panel.getByRole('blockquote')).toHaveText('An inside job.');
  await expect(panel).toContainText('example.org · Ranked by Hacker News.');
  await expect(panel.getByRole('img', { name: /From 40 at .* to 400 at/ })).toBeVisible();
  await button(page, 'Read it').tap();
  await expect.poll(() => caper.opened()).toEqual(['https://example.org/3']);
  await button(page, 'Follow').tap();
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');
  await audit(page);

  await caper.restart({ room: 'hideout' });
  await page.getByRole('button', { name: /stays text.*No\. 1.*Up 2 places/ }).tap();
  await button(page, 'Make it a job').tap();
  await expect(page.getByText('The whole Street is talking about this.')).toBeVisible();
});

test('the list, the search and the lists work by keyboard, at 200% text', async ({
  caper,
  page,
  trendServer,
}) => {
  await calm(page);
  await trendServer.says(THREE);
  await caper.call('settings.set', { ...(await caper.call('settings.get')), textScale: 200 });
  await caper.open(STREET);
  await button(page, 'List').press('Enter');
  await button(page, 'Ignore Vault found ajar').press('Enter');
  await expect(listed(page)).toHaveText(['夜の美術館', MARKUP]);
  await expect(page.getByRole('button', { name: /^夜の美術館/ })).toBeFocused();
  await audit(page);

  await button(page, 'Ignored').press('Enter');
  await button(page, 'Take Vault found ajar off the list').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('it stays out of the tank');
  await auditLayout(page);
  await page.keyboard.press('Escape');

  await button(page, 'Search').press('Enter');
  await page.keyboard.type('AJAR vault');
  await expect(listed(page)).toHaveText(['Vault found ajar']);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('300 points');
  await auditLayout(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press('Escape');
  await expect(button(page, 'List')).toHaveAttribute('aria-pressed', 'false');
});

test('the timeline goes back, shows a gap and plays the day; a fault keeps the tank', async ({
  caper,
  page,
  touch,
  trendServer,
}) => {
  await calm(page);
  await trendServer.says([THREE[0]]);
  await trendServer.says([THREE[1]], NOON + 60 * MINUTE);
  await trendServer.says([THREE[2]], NOON + 120 * MINUTE);
  await caper.open(STREET);
  await button(page, 'List').tap();
  const { x, y, width } = await page.getByRole('slider').boundingBox();
  const at = (share) => ({ x: x + width * share, y: y + 20 });

  await touch.tap(at(0.5));
  await expect(listed(page)).toHaveText([THREE[1].title]);
  await touch.drag([at(0.5), at(0.25)]);
  await expect(page.getByText('Nothing was recorded at')).toBeVisible();
  await expect(listed(page)).toHaveText([THREE[0].title]);
  await page.getByRole('slider').press('ArrowRight');
  await expect(listed(page)).toHaveText([THREE[1].title]);
  await button(page, 'Live').tap();
  await expect(listed(page)).toHaveText([MARKUP]);

  const asked = [];
  page.on(
    'request',
    (request) => request.url().endsWith('street.show') && asked.push(request.postDataJSON()),
  );
  await button(page, 'Play the day').tap();
  await expect.poll(() => asked.at(-1)).toBeNull();
  expect(asked[0]).toBe(NOON);

  trendServer.status = 500;
  await caper.setClock(NOON + 127 * MINUTE);
  await expect(page.getByText(/Hacker News: .*HTTP 500.* Last heard 7 minutes ago\./)).toBeVisible();
  await expect(listed(page)).toHaveText([MARKUP]);
  await button(page, 'Try again').tap();
  await expect(page.getByText(/^Tried again just now\. Hacker News/)).toBeVisible();
  [trendServer.status, trendServer.stories] = [200, THREE];
  await button(page, 'Try again').tap();
  await expect(listed(page)).toHaveCount(3);
});

test('old topics and ranks are not called live while a request hangs', async ({
  caper,
  page,
  trendServer,
}) => {
  await calm(page);
  await trendServer.says(THREE);
  await caper.call('street.mark', { topic: 'hackernews:1', list: 'follow' });
  trendServer.hangs = true;
  await caper.setClock(NOON + 38 * 60 * MINUTE);
  await caper.open(STREET);
  await expect(page.getByText(/Hacker News.* Last heard 38 hours ago\./)).toBeVisible();
  await expect(page.getByText('Live')).toHaveCount(0);
  await caper.open({ room: 'hideout' });
  await expect(page.getByRole('button', { name: /ajar.*Last heard 38 hours ago: No\. 1/ })).toBeVisible();
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('fifty balls survive rotation, and cost no frames when hidden or at rest', async ({
    caper,
    page,
    trendServer,
    tank,
  }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window['asked'] = 0;
      window.requestAnimationFrame = (callback) => (window['asked']++, request(callback));
    });
    const framesInAWhile = () =>
      page.evaluate(async () => {
        const before = window['asked'];
        await new Promise((resolve) => setTimeout(resolve, 400));
        return window['asked'] - before;
      });
    const hide = (isHidden: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, isHidden);

    await trendServer.says(fiftyStories());
    await caper.open(STREET);
    await expect.poll(() => tank.frames, { intervals: [20] }).toBeGreaterThan(2);
    await hide(true);
    expect(await framesInAWhile()).toBe(0);
    const framesWhenHidden = tank.frames;
    await calm(page);
    await hide(false);
    await tank.rest(50);
    expect(tank.frames).toBeGreaterThan(framesWhenHidden);

    await page.setViewportSize(SIZES.phoneWide);
    await audit(page);
    const box = await page.locator('canvas').boundingBox();
    await expect(async () => {
      for (const title of tank.titles.filter((_, index) => index % 10 === 0)) {
        expect((await tank.ball(title)).y).toBeLessThan(box.y + box.height);
      }
    }).toPass();
    await tank.rest(50);
    await expect.poll(framesInAWhile).toBe(0);
    expect(tank.largestReply).toBeLessThan(8192);

    const { width, inked } = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return {
        width: canvas.width,
        inked: data.filter((alpha, at) => at % 4 === 3 && alpha).length / (data.length / 4),
      };
    });
    expect(width).toBeCloseTo(box.width * 2, -1);
    expect(inked).toBeGreaterThan(0.4);
    expect(inked).toBeLessThan(0.7);
  });
});
