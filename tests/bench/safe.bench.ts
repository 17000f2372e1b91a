import { openLock } from '../e2e/support/safe';
import { test } from '../e2e/support';
import { scriptPerFrame } from './support';

const WHEELS = 'wheel: 63 27\nwheel: 12 41\nwheel: 77 5\nwheel: 49 90';

for (const aid of ['cutaway', 'stethoscope', 'graph']) {
  test(`safe: script a frame, ${aid}`, async ({ caper, page, cdp, touch }) => {
    const dial = await openLock(caper, page, touch, { text: `aid: ${aid}\n${WHEELS}` });
    // A first tap allows sound, whose cost then counts too.
    await touch.tap(dial.at(0));
    // The first turns also compile the script.
    await dial.twistSteadily(2);
    await touch.up();
    const { frames, msPerFrame } = await scriptPerFrame(page, cdp, 4, () => dial.twistSteadily(-8));
    console.log(`Safe, ${aid}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`);
  });
}
