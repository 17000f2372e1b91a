import type { Page } from '@playwright/test';
import type { PickpocketPocket, PickpocketPoint, PickpocketScene } from '../../../ui/src/bindings';
import { expect, type Caper, type WhichLevel } from '.';
import type { Point, Touch } from './touch';

/** Opens a shipped level, or one given as text, and returns what its card shows. */
export async function openLevel(caper: Caper, page: Page, level: WhichLevel) {
  const card = await caper.play('pickpocket', level);
  await expect(page.locator('.stage')).toHaveAttribute('data-phase', 'ready');
  await expect(page.locator('.item')).toBeVisible();
  return card.preview as PickpocketScene;
}

/** What is on the screen: the item's centre in pixels, and where the swinging coat has put `aim`. */
export function look(page: Page, aim: Point = { x: 0, y: 0 }, thing = '.item') {
  return page.evaluate(
    ({ aim, thing }) => {
      const { x, y, width, height } = document.querySelector(`.layer ${thing}`).getBoundingClientRect();
      const coat = document.querySelector<SVGSVGElement>('.layer svg');
      const target = new DOMPoint(aim.x / 10, aim.y / 10).matrixTransform(coat.getScreenCTM());
      const { phase, gaze } = document.querySelector<HTMLElement>('.stage').dataset;
      return {
        item: { x: x + width / 2, y: y + height / 2 },
        target: { x: target.x, y: target.y },
        phase,
        gaze,
      };
    },
    { aim, thing },
  );
}

/** Leads the item out with a finger held `offset` from it, watching the screen as a player does. */
export async function drawOut(page: Page, touch: Touch, pocket: PickpocketPocket, offset = { x: 60, y: 50 }) {
  await lead(page, touch, pocket.spine.toReversed(), offset);
}

/** Leads a thing through `points` of the coat, or until the lift ends. Without an offset, the finger takes it first. */
export async function lead(
  page: Page,
  touch: Touch,
  points: PickpocketPoint[],
  offset = { x: 0, y: 0 },
  thing = '.item',
) {
  const PIXELS_A_MOVE = 2.5;
  const route = points.map(([x, y]) => ({ x, y }));
  const { item } = await look(page, undefined, thing);
  const finger = { x: item.x + offset.x, y: item.y + offset.y };
  await touch.down(finger);
  while (route.length > 0) {
    const [{ item, target, phase, gaze }] = await Promise.all([
      look(page, route[0], thing),
      page.evaluate(() => new Promise(requestAnimationFrame)),
    ]);
    if (phase !== 'ready' && phase !== 'lifting') break;
    const distance = Math.hypot(target.x - item.x, target.y - item.y);
    if (distance < 8) route.shift();
    else if (gaze === 'ahead') {
      finger.x += ((target.x - item.x) * PIXELS_A_MOVE) / distance;
      finger.y += ((target.y - item.y) * PIXELS_A_MOVE) / distance;
      await touch.move(finger);
    }
  }
  await touch.up();
}
