import { drawOut, openLevel } from '../e2e/pickpocket-hand';
import { test } from '../e2e/support';
import { scriptPerFrame } from './support';

const LEVEL = `mark: inspector
walk: 300
sway: 22
glance: 4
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
    const { pockets } = await openLevel(caper, page, { text: LEVEL });
    const { frames, msPerFrame } = await scriptPerFrame(page, cdp, 4, () =>
      drawOut(page, touch, pockets[0], offset),
    );
    console.log(
      `Pickpocket, ${name}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`,
    );
  });
}
