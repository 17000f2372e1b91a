import { setTimeout as sleep } from 'node:timers/promises';
import { across, liftLid, look, showBomb } from '../e2e/support/bomb';
import { expect, test } from '../e2e/support';
import type { Point } from '../e2e/support/touch';
import { scriptPerFrame } from './support';

/** As many wires and stops as the generator ever makes, to be cut from left to right. */
const LEVEL = `seconds: 3599
sleeved: 2
wire: red striped 1 3 5 2 4
wire: orange dotted 2 1 3 5 7
wire: yellow zigzag 3 5 2 4 1
wire: green chequered 4 2 1 3 2
wire: blue lined 5 7 4 1 3
wire: purple dashed 6 4 7 8 5
wire: pink banded 7 8 6 7 8
wire: white plain 8 6 8 6 6
clue: in-order red orange yellow
clue: in-order yellow green blue
clue: in-order blue purple pink
clue: last white`;

const SPRING_MS = 900;

const GESTURES = {
  async 'tracing every wire'(wires, touch) {
    for (const wire of Object.values<Point[]>(wires)) await touch.drag(wire.slice(12).reverse(), 1);
  },
  async 'cutting seven wires'(wires, touch) {
    for (const colour of ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink']) {
      await touch.drag(across(wires, colour));
      await sleep(SPRING_MS);
    }
  },
};

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`bomb: script a frame, ${name}`, async ({ caper, page, cdp, touch }) => {
    await showBomb(caper, page, LEVEL);
    await liftLid(page);
    const wires = await look(page);
    const { frames, msPerFrame } = await scriptPerFrame(page, cdp, 4, () => gesture(wires, touch));
    await expect(page.locator('.isCut')).toHaveCount(name.startsWith('cutting') ? 7 : 0);
    console.log(
      `Bomb, ${name}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`,
    );
  });
}
