import { audit, expect } from '../support';
import type { SiteCaper } from '../support/site-caper';
import { MINUTE, NOON, test } from '../support/street';

const FEED = '<rss version="2.0"><channel><item><title>Vault found ajar</title></item></channel></rss>';
const ELEVEN = NOON - 60 * MINUTE;
const archived = (kind: string, fields: object) =>
  JSON.stringify({ format: 'caper-trends', version: 1, kind, ...fields });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('form', { name });

test('a source that refuses browsers says so, and an archive fills the timeline', async ({
  caper,
  page,
  trendServer,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await caper.call('street.setSource', { settings: { source: 'google' }, on: false });
  await caper.open({ room: 'street' });
  await button(page, 'Sources').tap();
  await expect(card(page, 'Google Trends')).toContainText(/does not allow browsers.*archive.*Caper app/);
  expect((caper as SiteCaper).site.sent.filter(({ name }) => /trends.*wasm/.test(name))).toEqual([]);

  trendServer.allowsBrowsers = false;
  await page.getByRole('switch', { name: 'Hacker News' }).tap();
  await expect(card(page, 'Hacker News')).toContainText(/may not allow browsers.*archive.*Caper app/s);
  await audit(page);

  trendServer.allowsBrowsers = true;
  trendServer.documents = {
    '/v1/index.json': archived('index', { hours: [{ start: ELEVEN, path: '' }] }),
    '/v1/hours/2026-03-14T11.json': archived('hour', {
      start: ELEVEN,
      topics: [{ id: '7', title: 'Old news' }],
      rankings: [{ source: 'hackernews', entries: [[0, 9, 0]] }],
      snapshots: [{ at: ELEVEN, rankings: [0] }],
    }),
  };
  await card(page, 'Archive').getByRole('textbox').fill(trendServer.url);
  await button(page, 'Save').tap();
  await expect.poll(async () => (await caper.call('street.status')).archived).toEqual([[ELEVEN, ELEVEN]]);
  await page.keyboard.press('Escape');
  await button(page, 'List').tap();
  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('region', { name: 'List' })).toContainText('Old news');
});

test('a request that hangs holds up no other source and no search', async ({ caper, page, trendServer }) => {
  const source = async (index: number) => (await caper.call('street.status')).sources[index];
  trendServer.hangs = true;
  await caper.call('street.setSource', { settings: (await source(0)).settings, on: true });
  await expect.poll(() => trendServer.requests).toBe(1);

  await page.context().addCookies([{ name: 'secret', value: '1', url: trendServer.url }]);
  [trendServer.hangs, trendServer.documents] = [false, { '/': FEED }];
  await caper.call('street.setSource', { settings: (await source(4)).settings, on: true });
  await expect.poll(async () => (await source(4)).topics).toBe(1);
  const { method, headers } = trendServer.lastRequest;
  expect([method, headers.cookie, headers.referer]).toEqual(['GET', undefined, `${headers.origin}/`]);

  const level = { from: 'endless', seed: '1', difficulty: 1 };
  await caper.call('play.open', { to: 'play', game: 'safe', level });
  expect((await source(0)).polling).toBe(true);
});
