import type { Page } from '@playwright/test';
import { expect, type Caper } from '.';
import type { Point, Touch } from './touch';

/** Opens a shipped level by its number, or one given as text. */
export async function openLevel(caper: Caper, page: Page, level: number | string) {
  await caper.play('heist', typeof level === 'string' ? { text: level } : { number: level });
  return mapOf(page);
}

/** Where each cell is on the screen, as the map lies now. */
export async function mapOf(page: Page): Promise<(x: number, y: number) => Point> {
  const { box, square, isTurned } = await page.locator('.map').evaluate((map: HTMLElement) => ({
    box: map.getBoundingClientRect().toJSON(),
    square: parseFloat(map.style.getPropertyValue('--square')),
    isTurned: map.dataset.turned === 'true',
  }));
  return (x, y) =>
    isTurned
      ? { x: box.right - (y + 0.5) * square, y: box.top + (x + 0.5) * square }
      : { x: box.left + (x + 0.5) * square, y: box.top + (y + 0.5) * square };
}

/** Puts a finger down and leads it through `points` too quickly for any wait, and leaves it there. */
export async function sketch(touch: Touch, [first, ...rest]: Point[]) {
  await Promise.all([touch.down(first), ...rest.map((point) => touch.move(point))]);
}

export async function draw(touch: Touch, points: Point[]) {
  await Promise.all([sketch(touch, points), touch.up()]);
}

export function expectThiefAt(page: Page, x: number, y: number) {
  return expect(page.locator('.stage')).toHaveAttribute('data-thief', `${x},${y}`);
}

/** Presses Hint through its steps, as far as the route. */
export async function askForRoute(page: Page) {
  const hint = page.getByRole('button', { name: 'Hint' });
  await hint.click();
  await expect(hint).toHaveText(/[12]\/3/, { timeout: 10_000 });
  if ((await hint.textContent())?.includes('1/3')) await hint.click();
  await hint.click();
  await expect(page.getByText('press Go')).toBeVisible();
}

/** Wins the open level by asking for each hint and following it. */
export async function followHints(page: Page) {
  const [won, go] = [page.getByRole('dialog'), page.getByRole('button', { name: 'Go', exact: true })];
  for (;;) {
    await expect(won.or(go).first()).toBeVisible({ timeout: 60_000 });
    if (await won.isVisible()) return;
    await askForRoute(page);
    await go.click();
    await expect(page.getByText('press Go')).toBeHidden();
  }
}
