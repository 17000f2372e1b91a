import { mapOf, openLevel } from '../e2e/support/heist';
import { expect, test } from '../e2e/support';
import { scriptPerFrame } from './support';

const SECONDS = 5;

/** A hall with a patrol on every second row, and a walled lane down its side for the thief. */
function hall(width: number, guards: number) {
  const rows = Array.from(
    { length: guards * 2 },
    (_, y) => `#${y === 0 ? 'S' : '.'}#${'.'.repeat(width - 4)}#`,
  );
  const patrols = Array.from(
    { length: guards },
    (_, index) => `guard: ${3 + (index % 4)},${1 + index * 2} to ${width - 2},${1 + index * 2}`,
  );
  return [...patrols, '#'.repeat(width), ...rows, `#E${'#'.repeat(width - 2)}`].join('\n');
}

function report(name: string, { frames, msPerFrame }) {
  console.log(`Heist, ${name}: ${msPerFrame.toFixed(2)} ms of script a frame over ${frames} frames, CPU ÷ 4`);
}

for (const [name, level] of [
  ['8 guards on 11 by 18', hall(11, 8)],
  ['63 guards on 128 by 128', hall(128, 63)],
] as const) {
  test(`heist: script a frame while time runs, ${name}`, async ({ caper, page, cdp }) => {
    await openLevel(caper, page, level);
    for (let step = 0; step < 15; step++)
      for (const key of ['ArrowDown', '.']) await page.keyboard.press(key);
    await page.keyboard.press('Enter');
    await expect(page.locator('.stage')).toHaveAttribute('data-still', 'false');
    report(`walking, ${name}`, await scriptPerFrame(page, cdp, 4, () => page.waitForTimeout(SECONDS * 1000)));
    await expect(page.locator('.stage')).not.toHaveAttribute('data-thief', '1,1');
  });
}

test('heist: script a frame while drawing', async ({ caper, page, cdp, touch }) => {
  /** Eight squares a second at 60 frames a second. */
  const SQUARES_A_FRAME = 8 / 60;
  await openLevel(caper, page, hall(11, 8));
  const at = await mapOf(page);
  await touch.down(at(1, 1));
  const cost = await scriptPerFrame(page, cdp, 4, async () => {
    for (let frame = 0; frame < SECONDS * 30; frame++) {
      const there = (frame * SQUARES_A_FRAME) % 28;
      await touch.move(at(1, 1 + Math.min(there, 28 - there)));
    }
  });
  await expect(page.locator('.route.own')).toBeAttached();
  report('drawing, 8 guards on 11 by 18', cost);
});
