import type { Page } from '@playwright/test';
import type { LevelRef } from '../../../ui/src/bindings';
import { expect, type Caper } from '.';
import type { Point, Touch } from './touch';

/** Shows a bomb with its lid still on. */
export async function showBomb(caper: Caper, page: Page, level: LevelRef | string) {
  if (typeof level === 'string') level = (await caper.keep('level.txt', level)).level as LevelRef;
  await caper.open({ room: 'bomb', play: { to: 'play', game: 'bomb', level } });
  await expect(page.getByRole('button', { name: 'Open it' })).toBeVisible();
}

export async function liftLid(page: Page, button = 'Open it') {
  await page.getByRole('button', { name: button }).tap();
  await expect(page.locator('.lid')).toHaveCount(0);
}

/** The whole wires as they are drawn, by colour, from tag to terminal. */
export function look(page: Page): Promise<Record<string, Point[]>> {
  return page.evaluate(() => {
    const wires = [...document.querySelectorAll<SVGElement>('.wire:not(.isCut)')].map((wire) => {
      const path = wire.querySelector<SVGPathElement>('.coat');
      const [length, toScreen] = [path.getTotalLength(), path.getScreenCTM()];
      const points = Array.from({ length: 61 }, (_, index) => {
        const { x, y } = path.getPointAtLength((length * index) / 60).matrixTransform(toScreen);
        return { x, y };
      });
      return [wire.dataset.colour, points];
    });
    return Object.fromEntries(wires);
  });
}

/** The ends of a swipe square across a wire, where it lies furthest from the others. */
export function across(wires: Record<string, Point[]>, colour: string): Point[] {
  const { [colour]: wire, ...rest } = wires;
  const others = Object.values(rest).flat();
  const room = ({ x, y }: Point) =>
    Math.min(999, ...others.map((other) => Math.hypot(other.x - x, other.y - y)));
  const [at] = wire.slice(15, 50).toSorted((one, other) => room(other) - room(one));
  const next = wire[wire.indexOf(at) + 1];
  const reach = 14 / Math.hypot(next.x - at.x, next.y - at.y);
  return [-reach, reach].map((by) => ({
    x: at.x + (next.y - at.y) * by,
    y: at.y - (next.x - at.x) * by,
  }));
}

export async function swipe(page: Page, touch: Touch, colour: string) {
  await touch.drag(across(await look(page), colour));
}

export async function cut(page: Page, touch: Touch, ...colours: string[]) {
  for (const colour of colours) {
    await swipe(page, touch, colour);
    await expect(page.locator(`.isCut[data-colour=${colour}]`)).toHaveCount(1);
  }
}
