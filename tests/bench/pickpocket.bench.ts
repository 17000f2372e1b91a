import { setTimeout as sleep } from 'node:timers/promises';
import { look, openLevel } from '../e2e/support/pickpocket';
import { expect, test } from '../e2e/support';
import { scriptPerFrame } from './support';

const LEVEL = `mark: inspector
walk: 300
sway: 22
alertness: 25
pocket: watch
width: 180
path: 200,40 200,330 520,330 520,620
bells: 35 70`;

for (const [name, offset] of [
  ['finger clear of the item', { x: 60, y: 50 }],
  ['finger on the item, lens open', { x: 0, y: 0 }],
] as const) {
  test(`pickpocket: script a frame, ${name}`, async ({ caper, page, cdp, touch }) => {
    await openLevel(caper, page, { text: LEVEL });
    const { item } = await look(page);
    const finger = { x: item.x + offset.x, y: item.y + offset.y };
    // Up and down the pocket, reporting 60 times a second. A hand that watched would add script of its own.
    async function work(seconds: number) {
      const moves = [];
      for (let move = 0; move < seconds * 60; move++) {
        moves.push(touch.move({ x: finger.x, y: finger.y - 20 + 20 * Math.cos((move / 60) * Math.PI) }));
        await sleep(1000 / 60);
      }
      await Promise.all(moves);
    }
    await touch.down(finger);
    await work(2);
    const { frames, msPerFrame } = await scriptPerFrame(page, cdp, 4, () => work(8));
    await expect(page.locator('.stage')).toHaveAttribute('data-phase', 'lifting');
    console.log(
      `Pickpocket, ${name}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`,
    );
  });
}
