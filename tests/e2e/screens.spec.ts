import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { button, levelRoute } from './support/forgery';
import { ROOT, SIZES, auditLayout, expect, settle, test } from './support';

const SMALL_PHONE = { width: 320, height: 568 };
const WIDE_TABLET = { width: 1180, height: 820 };

test('controls and grids grow with a tablet, and the ladder fits the smallest phone', async ({
  caper,
  page,
}) => {
  await page.setViewportSize(WIDE_TABLET);
  await caper.open({ room: 'bomb' });
  const last = await page.getByRole('button', { name: /Honour Among Thieves/i }).boundingBox();
  expect(last.x + last.width).toBeGreaterThan(WIDE_TABLET.width * 0.9);
  expect((await button(page, 'Back').boundingBox()).height).toBeGreaterThanOrEqual(64);

  await page.setViewportSize(SMALL_PHONE);
  await caper.open(levelRoute('house-wine'));
  await button(page, 'Layers').tap();
  await auditLayout(page);
  expect((await page.locator('.ladder').boundingBox()).height).toBeGreaterThan(120);
  await caper.open({
    room: 'forgery',
    id: await caper.call('forgery.create', { name: 'Vase', size: [5, 5, 5] }),
  });
  await button(page, 'Layers').tap();
  await auditLayout(page);
  expect((await page.locator('rect.layer').boundingBox()).width).toBeGreaterThan(100);
});

test('a title is whole at 200% text', async ({ caper, page }) => {
  await caper.call('settings.set', { ...(await caper.call('settings.get')), textScale: 200 });
  for (const [game, id] of [
    ['shadow', 'the-lily-of-france'],
    ['heist', 'changing-the-guard'],
    ['bomb', 'piggy-in-the-middle'],
  ] as const) {
    const { title } = await caper.play(game, { id });
    const heading = page.getByRole('heading', { name: title });
    await heading.waitFor();
    await settle(page);
    const hidden = await heading.evaluate((h1) => (h1.scrollHeight - h1.clientHeight) / h1.clientHeight);
    expect(hidden, title).toBeLessThan(0.2);
  }
});

test('a notice covers no control, and stays on its screen', async ({ caper, page }) => {
  const notice = page.locator('.notice');
  const covered = () =>
    notice.evaluate((notice) => {
      const { left, right, top, bottom } = notice.getBoundingClientRect();
      const shown = document.querySelector('main').getBoundingClientRect().bottom;
      return [...document.querySelectorAll('button')]
        .filter((control) => !notice.contains(control))
        .filter((control) => {
          const box = control.getBoundingClientRect();
          return (
            box.left < right && box.right > left && box.top < bottom && Math.min(box.bottom, shown) > top
          );
        })
        .map((control) => control.ariaLabel ?? control.textContent);
    });
  for (const name of 'ABCDEFGHI') await caper.call('forgery.create', { name, size: [3, 3, 3] });
  await caper.open({ room: 'forgery', view: 'workshop' });
  await button(page, /^Delete /)
    .first()
    .tap();
  await notice.waitFor();
  await settle(page);
  expect(await covered()).toEqual([]);
  await button(page, 'Back').tap();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Workshop');
  expect(await notice.count()).toBe(0);
});

test.describe('on Android', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 9; wv) Chrome/138.0.0.0 Mobile' });

  test('the buttons clear the system bars, whether or not these are reported', async ({
    caper,
    page,
    cdp,
  }) => {
    async function margins() {
      await settle(page);
      const [first, last] = [
        await button(page, 'Back').boundingBox(),
        await button(page, 'Undo').boundingBox(),
      ];
      return [first.y, SIZES.phone.height - last.y - last.height];
    }
    await caper.open(levelRoute('house-wine'));
    await button(page, 'Undo').waitFor();
    const [top, bottom] = await margins();
    expect(top).toBeGreaterThanOrEqual(24);
    expect(bottom).toBeGreaterThanOrEqual(48);

    await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 40, bottom: 16 } });
    await expect.poll(margins).toEqual([top + 16, bottom - 32]);
  });
});

test('no style needs a newer Safari than the oldest that is supported', () => {
  const source = join(ROOT, 'ui/src');
  const styled = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(svelte|css)$/.test(name),
  );
  expect(styled).not.toEqual([]);
  // Safe alignment came with Safari 17.6.
  expect(styled.filter((name) => /: safe /.test(readFileSync(join(source, name), 'utf8')))).toEqual([]);
});
