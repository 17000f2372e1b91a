// Playwright drives only its own build of Firefox. Puppeteer drives any, through WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { SIZES, expect, test } from '../support';
import { findProgram } from '../support/browser';
import { Site } from '../support/site';

const executablePath = findProgram('firefox');

test('in Firefox, a linked heist is won by its hints, an alias is made, and both are kept', async ({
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
    defaultViewport: SIZES.tablet,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const press = (text: string) => page.locator(`button::-p-text(${text})`).click();
    const text = () => page.$eval('body', (body) => body.textContent);

    await page.goto(link);
    for (let leg = 0; leg < 2; leg++) {
      await expect(async () => {
        await press('Hint');
        await expect.poll(text, { timeout: 1000 }).toContain('press Go');
      }).toPass();
      await press('Go');
      await page.locator(`button::-p-text(${leg === 0 ? 'Go' : 'Make your alias'})`).wait();
    }
    await press('Make your alias');
    await press('That’s me');
    await page.locator('::-p-text(Save poster)').wait();
    await page.screenshot({ path: '/tmp/ff.png' });

    await page.goto('about:blank');
    await page.goto(`${site.address}/#${encodeURIComponent('{"room":"rapsheet"}')}`);
    await expect.poll(text).toContain('The Magpie');
    await page.screenshot({ path: '/tmp/ff2.png' });
    console.log(await text());
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    site.stop();
  }
});
