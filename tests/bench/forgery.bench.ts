import {
  button,
  cubeFile,
  expectBlocks,
  levelRoute,
  meter,
  openDesign,
  stageOf,
} from '../e2e/support/forgery';
import { expect, test } from '../e2e/support';
import { CluedBoard } from '../e2e/support/clued';
import { scriptPerFrame, traceScript } from './support';

const SIDE = 32;
const EDITS = 36;
const IDLE_SECONDS = 2;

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

test('forgery: script for one edit of a full grid', async ({ caper, page, touch }) => {
  // As on Windows and the other desktops. On a phone, a vibration is one more command.
  await caper.call('settings.set', { haptics: false });
  await openDesign(caper, cubeFile(SIDE, SIDE ** 3));
  let blocks = SIDE ** 3;
  async function report(name: string, change: number, edit: (n: number) => Promise<unknown>) {
    const { input, reply, frames, drawCount } = await traceScript(page, async () => {
      for (let n = 0; n < EDITS; n++) {
        await edit(n);
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
    });
    await expectBlocks(page, (blocks += change * EDITS));
    const parts = [input / EDITS, reply / EDITS, frames / drawCount];
    console.log(
      `Forgery, full ${SIDE}-cell cube, ${name}: ${parts.reduce((a, b) => a + b).toFixed(1)} ms of script for the ` +
        `input, the reply and a frame (${parts.map((ms) => ms.toFixed(1)).join(' + ')}), ` +
        `in ${(drawCount / EDITS).toFixed(1)} frames`,
    );
  }
  const at = await stageOf(page, [SIDE, SIDE, SIDE]);
  const tapsFrom = (row: number) => (n: number) =>
    touch.tap(at(1.5 + Math.floor(2.5 * (n % 12)), SIDE, row + 0.5 + 3 * Math.floor(n / 12)));

  await button(page, 'Erase').tap();
  await report('erasing a block, the first times', -1, tapsFrom(2));
  await report('erasing a block', -1, tapsFrom(12));
  await button(page, 'Paint').tap();
  await button(page, 'Any colour').tap();
  await button(page, 'Pink').tap();
  await report('painting a block', 0, tapsFrom(22));
  await report('undo', 0, () => page.keyboard.press('z'));
});

// The other rooms' figures are for a frame of a running gesture. An edit is a whole command and a frame, after a rest.
test('forgery: script beside that of the other rooms', async ({ caper, page, touch, cdp }) => {
  await caper.call('settings.set', { haptics: false });
  await openDesign(caper, cubeFile(SIDE, SIDE ** 3));
  const at = await stageOf(page, [SIDE, SIDE, SIDE]);
  await button(page, 'Erase').tap();
  const { msPerFrame } = await scriptPerFrame(page, cdp, 4, async () => {
    for (let row = 2; row < SIDE; row += 5)
      await touch.drag(Array.from({ length: SIDE - 2 }, (_, x) => at(x + 1.5, SIDE, row + 0.5)));
  });
  console.log(
    `Forgery, erasing lines of a full cube, slowed four times: ${msPerFrame.toFixed(1)} ms a frame`,
  );

  const bare = await traceScript(page, async () => {
    await page.evaluate(() =>
      addEventListener('keyup', async () =>
        (await fetch('/call/play.saveAll', { method: 'POST', body: 'null' })).json(),
      ),
    );
    for (let n = 0; n < EDITS; n++) {
      await page.keyboard.press('Shift');
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  });
  console.log(
    `A key and one empty command, after a rest: ${((bare.input + bare.reply) / EDITS).toFixed(1)} ms`,
  );
});

test('forgery: one edit of a counted 10-cube, and its rest', async ({ caper, page, touch }) => {
  const gauge = await meter(page);
  await caper.call('settings.set', { haptics: false });
  const layer = `layer:\n${'XXXXXXXXX.\n'.repeat(10)}`;
  await caper.play('shadow', { text: `variety: counted\n${layer.repeat(10)}` });
  await expect(page.locator('[aria-busy=false] > canvas')).toBeVisible();
  const { at } = await new CluedBoard(page, touch, [10, 10, 10]).open([0, 0, 9]);
  const { input, reply, frames, drawCount } = await traceScript(page, async () => {
    for (let n = 0; n < EDITS; n++) {
      await touch.tap(at({ column: n % 9, row: Math.floor(n / 9) }));
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  });
  // Each tap marks a full line, and every ninth completes a row, whose last block then goes.
  await expect(page.locator('rect.block')).toHaveCount(100 - EDITS / 9);
  await gauge.untilStill();
  const idle = await gauge.during(IDLE_SECONDS * 1000);
  const parts = [input / EDITS, reply / EDITS, frames / drawCount];
  console.log(
    `Forgery, counted 10-cell cube, flat and in 3D: ${parts.reduce((a, b) => a + b).toFixed(1)} ms of script for the ` +
      `input, the reply and a frame (${parts.map((ms) => ms.toFixed(1)).join(' + ')}); ` +
      `at most ${await gauge.mostDrawCalls()} draw calls a frame; ` +
      `${idle.frames} frames and ${idle.commands} commands in ${IDLE_SECONDS} idle seconds`,
  );
});
