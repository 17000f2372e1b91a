import type { CDPSession, Page } from '@playwright/test';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

/** The script time that Chromium counts while `work` runs, a frame, with the CPU slowed `throttle` times. */
export async function scriptPerFrame(
  page: Page,
  cdp: CDPSession,
  throttle: number,
  work: () => Promise<unknown>,
) {
  const scriptMs = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
  };
  await cdp.send('Performance.enable');
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const counter = await page.evaluateHandle(() => {
    const counter = { frames: 0, isOn: true };
    const count = () => counter.isOn && (counter.frames++, requestAnimationFrame(count));
    requestAnimationFrame(count);
    return counter;
  });
  const before = await scriptMs();
  await work();
  const spent = (await scriptMs()) - before;
  const frames = await counter.evaluate((counter) => ((counter.isOn = false), counter.frames));
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { frames, msPerFrame: spent / frames };
}
