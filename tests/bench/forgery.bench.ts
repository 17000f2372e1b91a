import type { CDPSession } from '@playwright/test';
import { button, cubeFile, expectBlocks, levelRoute, meter, openDesign, stageOf } from '../e2e/forgery-hand';
import { test } from '../e2e/support';

const SIDE = 32;
const EDITS = 12;
const IDLE_SECONDS = 3;

/** The milliseconds of script that `work` causes. The profiler also sees what runs after an `await`. */
async function scriptTime(cdp: CDPSession, work: () => Promise<unknown>) {
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: 250 });
  await cdp.send('Profiler.start');
  await work();
  const { nodes, samples, timeDeltas } = (await cdp.send('Profiler.stop')).profile;
  const isScript = ({ callFrame }) => !['(idle)', '(program)'].includes(callFrame.functionName);
  const script = new Set(nodes.filter(isScript).map(({ id }) => id));
  return samples.reduce((sum, id, at) => sum + (script.has(id) ? timeDeltas[at] : 0), 0) / 1000;
}

test('forgery: draw calls and idle frames', async ({ caper, page, touch }) => {
  const gauge = await meter(page);
  async function report(scene: string) {
    const at = await stageOf(page, [SIDE, SIDE, SIDE]);
    await touch.drag([at(16, 0, 16), at(20, 0, 20)]);
    await gauge.untilStill();
    const { frames, commands } = await gauge.during(IDLE_SECONDS * 1000);
    console.log(
      `Forgery, ${scene}: at most ${await gauge.mostDrawCalls()} draw calls a frame; ` +
        `${frames} frames and ${commands} commands in ${IDLE_SECONDS} idle seconds`,
    );
  }
  for (const blocks of [1000, 8000, SIDE ** 3]) {
    await openDesign(caper, cubeFile(SIDE, blocks));
    for (const tool of ['Paint', 'Mirror', 'Layers']) await button(page, tool).tap();
    await report(`${blocks} blocks in nine materials`);
  }
  await caper.open(levelRoute('the-crown-jewels'));
  await button(page, 'Hint').tap();
  await report('a three-shadow level with its clock running');
});

test('forgery: script for one edit of a full grid', async ({ caper, page, cdp, touch }) => {
  await openDesign(caper, cubeFile(SIDE, SIDE ** 3));
  let blocks = SIDE ** 3;
  /** Each edit's time runs from the press to its last frame. */
  async function report(name: string, change: number, edit: (n: number) => Promise<unknown>) {
    const time = await scriptTime(cdp, async () => {
      for (let n = 0; n < EDITS; n++) {
        await Promise.all([page.waitForResponse('**/play.step'), edit(n)]);
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
    });
    await expectBlocks(page, (blocks += change * EDITS));
    console.log(`Forgery, full ${SIDE}-cell cube, ${name}: ${(time / EDITS).toFixed(2)} ms of script`);
  }
  const at = await stageOf(page, [SIDE, SIDE, SIDE]);
  const tapsFrom = (row: number) => (n: number) =>
    touch.tap(at(2.5 + 4 * (n % 6), SIDE, row + 0.5 + 4 * Math.floor(n / 6)));

  await button(page, 'Erase').tap();
  await report('erasing a block, first dozen', -1, tapsFrom(4));
  await report('erasing a block', -1, tapsFrom(14));
  await button(page, 'Paint').tap();
  await button(page, 'Any colour').tap();
  await button(page, 'Pink').tap();
  await report('painting a block, with its animation', 0, tapsFrom(24));
  await report('undo, which brings the whole scene', 0, () => page.keyboard.press('z'));
});
