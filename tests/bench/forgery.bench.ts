import { button, cubeFile, expectBlocks, levelRoute, meter, openDesign, stageOf } from '../e2e/forgery-hand';
import { test } from '../e2e/support';
import { percentile } from './support';

const SIDE = 32;
const EDITS = 12;
const IDLE_SECONDS = 2;

/**
 * Runs in the page. It times an edit's script: the finger's lift, the reply, and the frame that shows it.
 * Chromium's own count of script leaves out what runs after an `await`, which is all of the reply.
 */
function timeEdits() {
  const edits = (window['edits'] = []);
  let [began, spent, isAnswered] = [0, 0, false];
  const start = () => (began = performance.now());
  const stop = () => (spent += performance.now() - began);
  for (const input of ['pointerup', 'keydown']) {
    addEventListener(input, () => ((spent = 0), start()), true);
    // Added late, so that it follows the page's own listeners.
    addEventListener(input, () => addEventListener(input, stop, { once: true }), true);
  }
  Response.prototype.json = async function () {
    const text = await this.text();
    if (this.url.endsWith('/play.step')) {
      start();
      void (async () => {
        // Lets the page's chain of promises and its reactive updates run out first.
        for (let turn = 0; turn < 100; turn++) await Promise.resolve();
        stop();
        isAnswered = true;
      })();
    }
    return JSON.parse(text);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      start();
      draw(time);
      if (isAnswered) edits.push(stop());
      isAnswered = false;
    });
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

test('forgery: script for one edit of a full grid', async ({ caper, page, touch }) => {
  await page.addInitScript(timeEdits);
  await openDesign(caper, cubeFile(SIDE, SIDE ** 3));
  let blocks = SIDE ** 3;
  async function report(name: string, change: number, edit: (n: number) => Promise<unknown>) {
    const times: number[] = [];
    for (let n = 0; n < EDITS; n++) {
      await edit(n);
      const timed = await page.waitForFunction(() => window['edits'].pop(), null, { polling: 50 });
      times.push(await timed.jsonValue());
    }
    await expectBlocks(page, (blocks += change * EDITS));
    const [median, worst] = [0.5, 1].map((share) => percentile(times, share).toFixed(1));
    console.log(`Forgery, full ${SIDE}-cell cube, ${name}: ${median} ms of script, at worst ${worst}`);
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
  await report('painting a block', 0, tapsFrom(24));
  await report('undo, which brings the whole scene', 0, () => page.keyboard.press('z'));
});
