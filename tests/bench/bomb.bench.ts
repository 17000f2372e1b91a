import { cut, liftLid, look, showBomb } from '../e2e/bomb-hand';
import { test } from '../e2e/support';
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

const DEEDS = {
  async 'tracing every wire'(page, touch) {
    for (const wire of Object.values(await look(page))) await touch.drag(wire.slice(12).reverse(), 1);
  },
  'cutting seven wires': (page, touch) =>
    cut(page, touch, 'red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink'),
};

for (const [name, deed] of Object.entries(DEEDS)) {
  test(`bomb: script a frame, ${name}`, async ({ caper, page, cdp, touch }) => {
    await showBomb(caper, page, LEVEL);
    await liftLid(page);
    const { frames, msPerFrame } = await scriptPerFrame(page, cdp, 4, () => deed(page, touch));
    console.log(
      `Bomb, ${name}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`,
    );
  });
}
