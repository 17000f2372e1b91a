import { audit, expect } from '../support';
import { test } from '../support/online';

// The server finds the checkout's build by itself.
test.use({ serviceWorkers: 'allow' });

test('a server hosts a site that offers it, and whose service worker leaves it the routes', async ({
  page,
  server,
}) => {
  await page.goto(server.address);
  await expect(page.locator('#front')).toBeHidden();
  await page.getByRole('button', { name: 'I already play online' }).tap();
  await expect(page.getByRole('textbox', { name: 'address' })).toHaveValue(`${server.address}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  for (const path of ['v1/server', 'i/none', 'health', 'openapi.json', 'tls-guide'])
    expect((await page.goto(`${server.address}/${path}`)).fromServiceWorker(), path).toBe(false);
});

test('on plain HTTP away from loopback, the page points to the app and to TLS', async ({ page, server }) => {
  const elsewhere = 'http://caper.test';
  await page.route(`${elsewhere}/**`, async (route) => {
    const url = route.request().url().replace(elsewhere, server.address);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(elsewhere, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('needs HTTPS');
  await expect(page.getByText('The Caper app')).toBeVisible();
  await page.getByRole('link', { name: 'TLS' }).tap();
  await expect(page.getByText('reverse_proxy').first()).toBeVisible();
  await audit(page);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
