import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import { optimize } from 'svgo';
import { outlineOf, pack, simplify } from '../../ui/src/rooms/alias/ink/outline';
import { board, button, converted, corpusDrawings, difference, imageOf, option } from '../e2e/support/alias';
import { SIZES, test } from '../e2e/support';
import { percentile } from './support';

const MOVES = 200;

/** A curl about 100 units long, at a place that depends on `n` alone. */
function curl(n: number) {
  const samples = Array.from({ length: 30 }, (_, step) => ({
    x: 40 + ((n * 97) % 560) + step * 3,
    y: 40 + ((n * 61) % 620) + Math.sin(n + step / 5) * 24,
    pressure: 0.5,
  }));
  return {
    colour: n % 2 ? '#15131a' : '#2a9d8f',
    outline: pack(simplify(outlineOf(samples, 11, 0.1), 0.23)),
  };
}

/**
 * Watches each move from before the page's listeners to after its animation frame. With `looks`, it also
 * reads the canvas under the pointer in that frame, which is too slow to do while timing.
 */
function watchMoves(page: Page, looks: boolean) {
  return page.evaluateHandle((looks) => {
    const seen = { costs: [], inked: 0, stop: new AbortController() };
    const { signal } = seen.stop;
    const wet = document.querySelector<HTMLCanvasElement>('canvas.wet');
    const { left, top } = wet.getBoundingClientRect();
    let [began, handlers] = [0, 0];
    const before = () => {
      requestAnimationFrame(() => (began = performance.now()));
      began = performance.now();
    };
    const after = ({ clientX, clientY }) => {
      handlers = performance.now() - began;
      requestAnimationFrame(() => {
        seen.costs.push(handlers + performance.now() - began);
        const under = looks && wet.getContext('2d').getImageData(clientX - left, clientY - top, 1, 1);
        if (under && under.data[3] > 0) seen.inked++;
      });
    };
    addEventListener('pointermove', before, { capture: true, signal });
    addEventListener('pointermove', after, { signal });
    return seen;
  }, looks);
}

for (const strokes of [0, 1000]) {
  test(`alias: ink over ${strokes} strokes`, async ({ caper, page, touch, cdp }) => {
    const ink = Array.from({ length: strokes }, (_, n) => curl(n));
    const id = await caper.call('alias.save', { profile: null, alias: { name: 'Bench', layers: [], ink } });
    await page.setViewportSize(SIZES.tablet);
    await caper.open({ room: 'alias', view: 'creator', id });
    await button(page, 'Surprise me').tap();
    await option(page, 'Trays', 'Ink').tap();
    const at = await board(page);
    const spiral = Array.from({ length: MOVES + 1 }, (_, step) =>
      at(352 + Math.cos(step / 12) * (100 + step * 1.2), 352 + Math.sin(step / 12) * (100 + step * 1.2)),
    );
    // The thread's own clock stands still while a busy machine runs something else.
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const scriptMs = async () =>
      (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value *
      1000;
    const trace = async (looks: boolean) => {
      const [watcher, before] = [await watchMoves(page, looks), await scriptMs()];
      await touch.drag(spiral, 1);
      const cpu = ((await scriptMs()) - before) / MOVES;
      return {
        cpu,
        ...(await watcher.evaluate(({ costs, inked, stop }) => (stop.abort(), { costs, inked }))),
      };
    };
    const report = (tool: string, { cpu, costs }) => {
      const [median, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(costs, share).toFixed(1));
      console.log(
        `Alias, ${strokes} strokes, ${tool}: ${cpu.toFixed(2)} ms of script CPU a move; elapsed median ${median} ms, p95 ${p95}, p99 ${p99}`,
      );
    };

    report('pen', await trace(false));
    const { costs, inked } = await trace(true);
    console.log(
      `Alias, ${strokes} strokes: ink under the pointer by the next frame in ${inked} of ${costs.length} moves`,
    );
    await button(page, 'Eraser').tap();
    if (strokes > 0) report('eraser', await trace(false));
  });
}

test('alias: size of a portrait', async ({ caper, page }) => {
  await caper.open();
  const sizes = { 0: [], 20: [] };
  for (let round = 0; round < 60; round++) {
    await button(page, 'Surprise me').click();
    await button(page, 'That’s me').click();
    await button(page, 'Close').click();
    const { id, portrait } = await caper.call('player.current');
    const alias = { ...(await caper.call('alias.open')), ink: Array.from({ length: 20 }, (_, n) => curl(n)) };
    await caper.call('alias.save', { profile: id, alias });
    sizes[0].push(portrait.length);
    sizes[20].push((await caper.call('player.current')).portrait.length);
  }
  for (const [strokes, bytes] of Object.entries(sizes)) {
    const [median, most] = [0.5, 1].map((share) => percentile(bytes, share));
    console.log(
      `Alias, 60 surprises with ${strokes} strokes: median ${median} bytes of SVG, at most ${most}`,
    );
  }
});

test('alias: optimised sizes beside svgo', async ({ page }) => {
  test.skip(corpusDrawings().length === 0, 'needs CAPER_CORPUS');
  const drawings = corpusDrawings().flatMap((path) => {
    const [name, svg] = [basename(path), readFileSync(path, 'utf8')];
    // Tells the rebuilding's own error from that of a missing font.
    const inOneFont = svg.replace(/font-family:(&#39;|[^;"])*/g, 'font-family:DejaVu Sans');
    return svg.includes('<text')
      ? [
          [name, svg],
          [`${name} in DejaVu Sans`, inOneFont],
        ]
      : [[name, svg]];
  });
  for (const [name, original] of drawings) {
    const describe = async (bytes: Buffer, type?: string) => {
      const share = await difference(page, imageOf(original), imageOf(bytes, type));
      return `${bytes.length} bytes, ${(100 * share).toFixed(3)}% of pixels differ`;
    };
    const svgo = Buffer.from(optimize(original, { multipass: true }).data);
    console.log(`${name}: ${Buffer.byteLength(original)} bytes
  Caper ${await describe(converted(original, 'svg'))}
  svgo ${await describe(svgo)}
  Caper's PNG ${await describe(converted(original, 'png'), 'png')}`);
  }
});
