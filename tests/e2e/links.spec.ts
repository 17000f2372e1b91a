import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { LINK_MARK } from '../../ui/src/bindings/constants';
import { cut, liftLid, showBomb } from './support/bomb';
import { button } from './support/forgery';
import { ROOT, audit, expect, test, type Caper } from './support';

const BOMB =
  'title: Alarm Clock\nwire: red plain 1 1\nwire: blue striped 2 2\nwire: green dotted 3 3\nwire: white lined 4 4\nclue: first red\nclue: in-order blue green white';

const released = (kind: string) =>
  readFileSync(join(ROOT, `tests/fixtures/released/0.1.0/${kind}.caper.json`));

/** A link to the page under test. Making it stores nothing but the site's address. */
async function linkTo(caper: Caper, file: string | Buffer): Promise<string> {
  await caper.call('settings.setSite', caper.address);
  await caper.willPick('file', file);
  return (await caper.call('files.share', (await caper.call('files.pick')).ticket)).link;
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const refusal = (page: Page) => page.getByRole('dialog', { name: 'That will not open' });

test('a newcomer plays a linked level at once, and then makes an alias that keeps the win', async ({
  caper,
  page,
  touch,
}) => {
  const link = await linkTo(caper, BOMB);
  const commands = [];
  page.on('request', (request) => commands.push(request.url().split('/call/')[1]));
  await page.goto(link);
  await liftLid(page);
  expect(commands.join()).not.toMatch(/alias\.|jobs\.board/);
  expect(page.url()).toBe(`${caper.address}/`);

  await cut(page, touch, 'red');
  await page.evaluate(() => dispatchEvent(new Event('suspended')));
  await expect.poll(() => caper.call('play.latest')).toBeTruthy();
  await page.reload();
  await button(page, 'Carry on: Alarm Clock').tap();
  await button(page, 'Resume').tap();
  await cut(page, touch, 'blue', 'green', 'white');
  await button(page, /^Make your alias/).tap();
  await button(page, 'That’s me').tap();
  await button(page, 'Carry on').tap();
  await button(page, 'Best runs').tap();
  await expect(page.getByRole('dialog', { name: 'Best runs' })).toContainText('Marten');
  await expect(button(page, /^Make your alias/)).toHaveCount(0);
  expect(await caper.call('alias.roster')).toHaveLength(1);
});

test('a link in mid-game loses no move, and makes no duplicate', async ({ caper, page, touch }) => {
  const [challenge, same] = [await linkTo(caper, released('job')), await linkTo(caper, BOMB)];
  await showBomb(caper, page, BOMB);
  await liftLid(page);
  await cut(page, touch, 'red');
  await page.goto(same);
  await button(page, 'Resume').tap();
  await cut(page, touch, 'blue');
  await page.goto(challenge);
  await expect(button(page, 'Slip past the guards')).toBeVisible();
  await button(page, 'Back').tap();
  await button(page, 'Resume').tap();
  await expect(page.locator('.isCut')).toHaveCount(2);
  expect((await caper.call('play.levels', 'bomb')).own).toHaveLength(1);
});

test('a linked alias becomes a newcomer’s only if they say so, and never another player’s', async ({
  caper,
  page,
}) => {
  const link = await linkTo(caper, released('alias'));
  await page.goto(link);
  await button(page, 'No thanks').tap();
  expect(await caper.call('player.current')).toMatchObject({ portrait: null });
  await page.goto(link);
  await button(page, 'Play as this').tap();
  await button(page, 'Magpie: change alias').waitFor();

  const { id: profile } = await caper.call('player.current');
  await caper.call('alias.rename', { profile, name: 'Jay' });
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Line-up' })).toBeVisible();
  expect(await caper.call('player.current')).toMatchObject({ name: 'Jay' });
});

test('a bad fragment is refused over a working game, and only a passing failure keeps it', async ({
  caper,
  page,
}) => {
  const link = await linkTo(caper, BOMB);
  const fragments = ['#top', '#%E0%A4%A', '#null', '#{"room":"attic"}', LINK_MARK];
  for (const address of [link.slice(0, -12), ...fragments.map((it) => `${caper.address}/${it}`)]) {
    await page.goto(address);
    await expect(refusal(page)).toContainText(/cut short|no Caper code/);
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(`${caper.address}/`);
  }
  await expect(button(page, 'Settings')).toBeVisible();

  const failure = { code: 'disk', message: 'The disk is full.' };
  await page.route('**/files.keep', (route) => route.fulfill({ json: { failure } }), { times: 1 });
  await page.goto(link);
  await expect(refusal(page)).toContainText('The disk is full.');
  expect(page.url()).toBe(link);
  await button(page, 'Try again').tap();
  await button(page, 'Open it').waitFor();
  await expect(page).toHaveURL(`${caper.address}/`);
});

test('the share dialog leads with a code, and with a link once Settings has a site', async ({
  caper,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window['shared'] = { ...data, isInTap: navigator.userActivation.isActive };
      throw new DOMException('Closed', 'AbortError');
    };
  });
  await showBomb(caper, page, BOMB);
  await button(page, 'Pause').tap();
  await button(page, 'Share level').tap();
  await expect(page.getByLabel('Share code')).toHaveValue(/^CAPER/);
  await button(page, 'Settings').tap();
  const address = page.getByLabel('The site’s address');
  await address.fill('not a site');
  await address.press('Enter');
  await expect(address).toHaveAccessibleDescription(/starts with https/);
  await address.fill(' example.org/caper/ ');
  await button(page, 'Save').tap();
  await expect(address).toHaveValue('https://example.org/caper/');

  await button(page, 'Back').tap();
  await button(page, 'Pause').tap();
  await button(page, 'Share level').tap();
  await button(page, 'Send link').tap();
  await button(page, 'Copy link').tap();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const url = await page.evaluate(() => navigator.clipboard.readText());
  expect(url).toContain(`https://example.org/caper/${LINK_MARK}`);
  expect(await page.evaluate(() => window['shared'])).toEqual({ url, isInTap: true });
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await audit(page);
});
