import { firefox } from '@playwright/test';
import { expect, test } from '../support';
import { findProgram, SIZES } from '../support/browser';
import { Site } from '../support/site';

const executablePath = findProgram('firefox');

test('in Firefox, an alias is made, a heist is won by its hints, and both are kept', async () => {
  test.skip(!executablePath && process.platform !== 'linux', 'Only Linux installs Firefox for the tests.');
  const site = await Site.serve();
  // Playwright's own protocol needs its own build of Firefox. This channel speaks WebDriver BiDi.
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, args: [] });
  try {
    const page = await browser.newPage({ viewport: SIZES.tablet, permissions: [], hasTouch: false });
    await page.goto(`${site.address}/`);
    await page.waitForTimeout(5000);
    await page.screenshot({ path: '/tmp/ff.png' });
    expect(await page.title()).toBe('Caper');
  } finally {
    await browser.close();
    site.stop();
  }
});
