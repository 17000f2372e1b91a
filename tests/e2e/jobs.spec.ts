import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { followHints } from './support/heist';
import { beatChallenge } from './support/jobs';
import { drawOut } from './support/pickpocket';
import { findDial } from './support/safe';
import { ROOT, SIZES, audit, auditLayout, expect, test } from './support';

const SMALL_PHONE = { width: 320, height: 568 };

test('a new player pulls the first job by touch, and it becomes a challenge @web', async ({
  caper,
  page,
  touch,
}) => {
  test.slow();
  const tap = (name: string | RegExp) => page.getByRole('button', { name }).tap();
  const check = async (text: string | RegExp, inspect = auditLayout) => {
    await expect(page.getByText(text).first()).toBeVisible();
    await inspect(page);
  };
  await caper.open();
  await tap('Surprise me');
  await tap('That’s me');
  await tap(/hideout/i);
  await tap('Pull your first job');
  await check('twelve hooks', audit);

  await tap('Lift the key');
  await check('Drag anywhere');
  const { chapters } = await caper.call('play.levels', 'pickpocket');
  await drawOut(page, touch, chapters[0].levels[0].preview.pockets[0]);
  await check('On with the job');
  await tap('On with the job');
  await check(/^(Clean|Done|Sloppy)$/);

  await caper.restart();
  await tap('Carry on: The Tin Crown');
  await tap('Slip past the guards');
  await check('Hint');
  await followHints(page);
  await tap('On with the job');

  await tap('Crack the safe');
  const dial = await findDial(page, touch);
  await auditLayout(page);
  await dial.turn(0.45, 2);
  await dial.turn(-1.65, 2);
  await tap('Pull the handle');
  await tap('On with the job');
  await check('On your rap sheet: First offence', audit);

  await expect(page.getByRole('img', { name: /wall, with .?0.? of its/ }).first()).toBeVisible();
  await tap('See it in the museum');
  await check('I’ve put the lights on');
  await tap('A tin crown New!');
  await check('Cut from a biscuit tin');
  await tap('Close');
  await tap('What else is new?');
  await expect(page.getByRole('heading', { name: 'The entrance' })).toBeInViewport();
  await tap('Back');

  await tap('Pull it again');
  await tap('Your best result');
  await tap('Challenge a friend');
  await tap('Copy link');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await caper.drop('message.txt', `Beat this! ${code}`);
  await check('it earns no notoriety');

  await caper.open({ room: 'jobs' });
  await check('The Proposal', audit);
  await caper.open({ room: 'rapsheet' });
  await check('Guilty', audit);
});

test('the board, a job and the rap sheet fit every size with text at 200%', async ({ caper, page }) => {
  await caper.call('settings.set', { textScale: 200 });
  for (const [route, text] of [
    [{ room: 'jobs', topic: { id: 'feed:1', title: `<b>${'Long'.repeat(15)}</b>` } }, 'The whole Street'],
    [{ room: 'jobs' }, '<b>Long'],
    [{ room: 'rapsheet' }, 'Known methods'],
  ] as const) {
    await caper.open(route);
    await expect(page.getByText(text)).toBeVisible();
    for (const size of [SMALL_PHONE, ...Object.values(SIZES)]) {
      await page.setViewportSize(size);
      await auditLayout(page);
    }
  }
});

test('the daily follows the date past midnight, a resume, a journey and a change of the clocks', async ({
  caper,
  page,
  cdp,
}) => {
  const setTime = async (time: string) => {
    await caper.setClock(Date.parse(time));
    await page.clock.setFixedTime(time);
  };
  const resume = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const today = page.getByRole('button', { name: 'Today’s job' });
  const expectDay = (day: string) => expect(today.locator('.leaf')).toHaveText(day);

  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'America/New_York' });
  await setTime('2026-10-31T23:59-04:00');
  await caper.open({ room: 'jobs' });
  await today.tap();
  await expect(page.getByText('A fresh tip')).toBeVisible();
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  await page.getByRole('button', { name: 'Back' }).tap();
  await expectDay('Oct31');

  await setTime('2026-11-01T00:00-04:00');
  await expectDay('Nov1');
  await expect(page.getByRole('button', { name: 'The job of Oct 31' })).toContainText(title);

  // This day has 25 hours. Only the resume tells of the last, since the date is the same.
  await setTime('2026-11-01T23:30-05:00');
  const [reply] = await Promise.all([page.waitForResponse(/jobs.board/), resume()]);
  expect((await reply.json()).reply.date).toBe('2026-11-01');

  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Tokyo' });
  await expectDay('Nov2');
  await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'America/New_York' });
  await expectDay('Nov1');

  // And this one has 23.
  await setTime('2027-03-14T00:00-05:00');
  await expectDay('Mar14');
  await setTime('2027-03-15T00:00-04:00');
  await expectDay('Mar15');
});

test('a verdict opens on its reason and the promotion, which the line-up then shows', async ({
  caper,
  page,
}) => {
  const name = 'Fingers Wetherby-Malone';
  await page.setViewportSize(SMALL_PHONE);
  await caper.keep('me.json', readFileSync(join(ROOT, 'tests/fixtures/alias/version-1.caper.json')));
  const { id: profile } = await caper.call('player.current');
  await caper.call('alias.rename', { profile, name });
  await caper.call('alias.duplicate', { profile, name });
  await caper.open({ room: 'jobs', id: await beatChallenge(caper) });
  for (const size of [SMALL_PHONE, SIZES.phoneWide]) {
    await page.setViewportSize(size);
    for (const text of ['You beat Magpie!', 'as clean, and 2 s quicker', 'You are now a Lookout']) {
      await expect(page.getByText(text)).toBeInViewport({ ratio: 0.95 });
    }
  }

  await caper.call('settings.set', { textScale: 200 });
  await page.setViewportSize(SMALL_PHONE);
  for (const room of ['hideout', 'alias'] as const) {
    await caper.open({ room });
    const label = page.locator('bdi', { hasText: name }).first();
    await label.waitFor();
    await auditLayout(page);
    expect(await label.evaluate((it) => it.scrollWidth - it.clientWidth), room).toBe(0);
  }
  const aliases = page.getByRole('button', { name });
  await expect(aliases.first()).toHaveAccessibleName(/Lookout 9 stars$/);
  await expect(aliases.last()).toHaveAccessibleName(/Nobody 0 stars$/);
});

test('the score plays once sound is allowed, and stops while the app is hidden', async ({ caper, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window['audio'] = this.context;
      start.call(this, when);
    };
  });
  await caper.call('settings.set', { effectsVolume: 0 });
  await caper.open({ room: 'hideout' });
  await page.getByRole('heading', { name: 'Caper' }).tap();
  await expect.poll(() => page.evaluate(() => window['audio']?.state)).toBe('running');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => page.evaluate(() => window['audio'].state)).toBe('suspended');
});
