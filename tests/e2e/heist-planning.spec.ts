import type { Page } from '@playwright/test';
import { askForRoute, draw, expectThiefAt, followHints, openLevel } from './support/heist';
import { audit, auditLayout, expect, test } from './support';

/** One holds the plate while the other fetches the prize. */
const RELAY = `coins: 1
plate: 2,1 A
shutter: 3,3 unless A
#######
#S.E###
#######
#@..*E#
#######
#######
#######`;

/** A coin clears the doorway, and a plate the way to the prize. The countdown leaves no tick to spare. */
const TIGHT = `coins: 1
guard: 5,3 looks W sight 5
plate: 1,4 A
shutter: 4,6 unless A
alarm: 0,0 countdown 2
#######
#S....#
#.###.#
#.....#
#.#####
#E#####
###@.*#
#####E#`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const hint = (page: Page) => page.getByRole('button', { name: 'Hint' });
const piece = (page: Page, name: string) => page.locator(`[data-piece=${name}]`);

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function expectStopped(page: Page, tick: number, caption: string) {
  await expect(page.getByText(caption)).toBeVisible();
  await expect(page.locator('.stage')).toHaveAttribute('data-still', 'true');
  await expect(page.locator('.stage')).toHaveAttribute('data-tick', String(tick));
}

test('two thieves take turns by touch, and each keeps his own figure', async ({ caper, page, touch }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const at = await openLevel(caper, page, RELAY);
  await expect(page.locator('.post')).toHaveCount(3);
  await auditLayout(page);
  await audit(page);

  await touch.tap(at(1, 3));
  await expect(piece(page, 'partner').locator('.turn')).toBeAttached();
  await expect(piece(page, 'thief')).toHaveCSS('translate', '100% 100%');
  await button(page, 'Swap').tap();
  await expectThiefAt(page, 1, 1);
  await draw(touch, [at(1, 1), at(2, 1)]);
  await expectStopped(page, 1, 'You are on a post');

  await draw(touch, [at(1, 3), at(5, 3)]);
  await expectStopped(page, 5, 'One is out');
  await expect(piece(page, 'thief')).toHaveCSS('translate', '200% 100%');
  await expect(button(page, 'Swap')).toBeDisabled();
  await draw(touch, [at(2, 1), at(3, 1)]);
  await expect(page.getByRole('dialog')).toContainText('0:01.50');
});

test('two thieves take turns by keyboard, and a refusal says why', async ({ caper, page }) => {
  await openLevel(caper, page, RELAY);
  await press(page, 'x', 'ArrowRight', 'Enter');
  await expectThiefAt(page, 2, 3);
  await press(page, 'x');
  await expect(page.getByText('only on a marked post')).toBeVisible();

  await press(page, 'r');
  await expect(page.locator('.stage')).toHaveAttribute('data-tick', '0');
  await press(page, 'ArrowRight', 'Enter');
  await expectStopped(page, 1, 'You are on a post');
  await press(page, 'x', ...Array(4).fill('ArrowRight'), 'Enter');
  await expectStopped(page, 5, 'One is out');
  await press(page, 'ArrowRight', 'Enter');
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('a thief doubles back before a dog, and time stops where his route ends', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, `dog: 0,0 smell 6 stride 1\n....S..E${'\n########'.repeat(7)}`);
  await draw(touch, [at(4, 0), at(6, 0), at(5, 0)]);
  await expectStopped(page, 3, 'The dog has the scent');
  await expectThiefAt(page, 5, 0);
  await press(page, 'ArrowRight', 'ArrowLeft');
  await expect(page.locator('.route.own')).toHaveAttribute('data-ticks', '2');

  await press(page, 'Escape');
  const slider = await page.getByRole('slider').boundingBox();
  await touch.down({ x: slider.x + slider.width / 2, y: slider.y + slider.height / 2 });
  await expect(page.getByText('Caught within')).toBeVisible();
  await touch.up();
});

test('a hint gives the idea once, and then a waypoint and a route for each leg', async ({ caper, page }) => {
  await openLevel(caper, page, 3);
  await hint(page).tap();
  await expect(page.getByText('Call him out of the doorway')).toBeVisible();
  await expect(piece(page, 'waypoint')).not.toBeAttached();
  await hint(page).tap();
  await expect(page.getByText('to draw a guard off')).toBeVisible();
  await expect(piece(page, 'waypoint')).toBeVisible();
  await expect(page.locator('.route.advice')).not.toBeAttached();
  await press(page, 'h');
  await expect(page.locator('.route.advice')).toBeAttached();
  await button(page, 'Go').tap();
  await expect(page.getByText('He heard it!')).toBeVisible();
  await hint(page).tap();
  await expect(page.getByText('Take the prize at the flag')).toBeVisible();
});

test('hints win through a throw, a swap and two exits, however late the replies', async ({ caper, page }) => {
  await openLevel(caper, page, TIGHT);
  await page.route('**/play.step', (route) => void setTimeout(() => route.continue(), 280));
  await followHints(page);
  await expect(page.getByRole('dialog')).toContainText('Assisted');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a slow search shows progress and stops, and a lost cause points to Rewind', async ({ caper, page }) => {
  await openLevel(caper, page, `alarm: 0,0 countdown 2\nS*.E${'\n####'.repeat(3)}`);
  const asked = page.waitForRequest('**/play.ask');
  await page.route('**/play.ask', () => {}, { times: 1 });
  await hint(page).tap();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const cancelled = page.waitForRequest('**/play.cancel');
  await press(page, 'Escape');
  expect((await asked).postDataJSON()).toMatchObject((await cancelled).postDataJSON());
  await expect(page.getByRole('progressbar')).toBeHidden();

  await press(page, 'ArrowRight', '.', 'Enter');
  await expectStopped(page, 2, 'The countdown waits');
  await hint(page).tap();
  await expect(page.getByText('no way out from here')).toBeVisible();
  await button(page, 'Rewind').tap();
  await expectThiefAt(page, 0, 0);
  await askForRoute(page);
});
