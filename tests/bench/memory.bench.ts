import { test } from '../e2e/support';

// A process's memory wavers with its caches. What survives a collection shows a leak exactly.
test('what the page holds over 400 changes of room', async ({ caper, page, cdp }) => {
  await caper.open({ room: 'hideout' });
  await cdp.send('Performance.enable');
  const doors = page.locator('.page li > button');
  const back = page.locator('.screen > header > button').first();
  for (let visit = 1; visit <= 200; visit++) {
    await doors.nth(visit % 8).dispatchEvent('click');
    await back.dispatchEvent('click');
    if (visit % 40 > 0) continue;
    await page.waitForTimeout(1000);
    await cdp.send('HeapProfiler.collectGarbage');
    const { metrics } = await cdp.send('Performance.getMetrics');
    const held = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    console.log(
      `After ${2 * visit} changes: ${(held.JSHeapUsedSize / 1e6).toFixed(1)} MB of heap, ` +
        `${held.Nodes} nodes, ${held.JSEventListeners} listeners`,
    );
  }
});
