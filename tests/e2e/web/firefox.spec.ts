import { firefox } from '@playwright/test';
import { SIZES, expect, test } from '../support';
import { button } from '../support/alias';
import { findProgram } from '../support/browser';
import { followHints } from '../support/heist';
import { Site } from '../support/site';

const executablePath = findProgram('firefox');
/** Firefox has no command for these. */
const UNSET = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

test('in Firefox, a linked heist is won by its hints, an alias is made, and both are kept', async ({ app }) => {
  test.skip(!executablePath && process.platform !== 'linux', 'Only Linux installs Firefox for the tests.');
  const site = await Site.serve();
  await app.call('settings.setSite', `${site.address}/`);
  const { level, title } = (await app.call('play.levels', 'heist')).chapters[0].levels[1];
  const { link } = await app.call('files.share', (await app.call('play.shareLevel', { game: 'heist', level })).ticket);

  // Playwright's own protocol needs its own build of Firefox. This channel speaks WebDriver BiDi.
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, args: [] });
  try {
    const page = await browser.newPage({ ...UNSET, viewport: SIZES.tablet, permissions: [], hasTouch: false });
    await page.goto(link);
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await followHints(page);
    await page.screenshot({ path: '/tmp/ff.png' });
    await button(page, 'Make your alias').click();
    await button(page, 'Done').click();
    await expect(button(page, 'Save poster')).toBeVisible();

    await page.goto('about:blank');
    await page.goto(`${site.address}/`);
    await expect(page.getByRole('button', { name: /Magpie: change alias/ })).toBeVisible();
    await page.getByRole('button', { name: /Heist/ }).first().click();
    await expect(page.getByRole('button', { name: new RegExp(`${title}, [123]`) })).toBeVisible();
  } finally {
    await browser.close();
    site.stop();
  }
});
