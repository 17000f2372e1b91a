// Playwright drives only its own build of Firefox. Puppeteer drives any, through WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { SIZES, expect, test } from '../support';
import { findProgram } from '../support/browser';
import { Site } from '../support/site';

const executablePath = findProgram('firefox');

test('in Firefox, a linked heist is won with a hint, an alias is made, and both are kept', async ({
  app,
}) => {
  test.skip(!executablePath && process.platform !== 'linux', 'Only Linux installs Firefox for the tests.');
  const site = await Site.serve();
  await app.call('settings.setSite', `${site.address}/`);
  const { ticket } = await app.call('files.paste', 'title: The Corridor\ncoins: 0\n######\n#S.*E#\n######');
  const { link } = await app.call('files.share', ticket);

  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    // Few pixels and little motion, as it draws with no graphics card.
    defaultViewport: SIZES.phone,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.setDefaultTimeout(20_000);
    const press = (name: string) =>
      page.locator(`button::-p-text(${name}), button[aria-label="${name}"]`).click();

    await page.goto(link);
    // A second worker searches for the hint.
    await press('Hint');
    await page.locator('::-p-text(Hint 1/3)').wait();
    // An upright screen turns the corridor.
    for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowDown');
    await press('Go');
    await press('Make your alias');
    await press('That’s me');
    await press('Carry on');
    // Asked now, as Firefox reports each download that leaving a page cuts short.
    expect(errors).toEqual([]);

    await page.goto('about:blank');
    await page.goto(link);
    await press('Pause');
    await press('Best runs');
    await page.locator('dialog ::-p-text(Marten)').wait();
  } finally {
    await browser.close();
    site.stop();
  }
});
