import { followHints } from './heist-hand';
import { drawOut } from './pickpocket-hand';
import { findDial } from './safe-hand';
import { SIZES, audit, auditLayout, expect, test } from './support';

test('a new player pulls the first job by touch, and it becomes a challenge', async ({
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

  await tap('Pull it again');
  await tap('Your best result');
  await tap('Challenge a friend');
  await tap('Copy');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await caper.drop('message.txt', `Beat this! ${code}`);
  await check('I pulled this one in');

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
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await auditLayout(page);
    }
  }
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
