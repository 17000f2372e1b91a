import type { CDPSession, Page } from '@playwright/test';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

const PARTS = {
  EventDispatch: 'input',
  RunMicrotasks: 'reply',
  FireAnimationFrame: 'frames',
  TimerFire: 'frames',
};

/**
 * The main thread's CPU milliseconds in each kind of script while `work` runs, from a trace. Wall time would count the
 * software renderer's turns on the processor, and Chromium's own total leaves out what runs after an `await`.
 */
export async function traceScript(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const spans = traceEvents.filter(({ name, tdur }) => name in PARTS && tdur);
  const times = { input: 0, reply: 0, frames: 0 };
  let [frameCount, busyUntil] = [0, 0];
  for (const { name, ts, dur, tdur } of spans.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (ts < busyUntil) continue;
    busyUntil = ts + dur;
    times[PARTS[name]] += tdur / 1000;
    if (name === 'FireAnimationFrame') frameCount++;
  }
  return { ...times, frameCount };
}

/** The script time a frame while `work` runs, with the CPU slowed `throttle` times. */
export async function scriptPerFrame(
  page: Page,
  cdp: CDPSession,
  throttle: number,
  work: () => Promise<unknown>,
) {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const counter = await page.evaluateHandle(() => {
    const counter = { frames: 0, isOn: true };
    const count = () => counter.isOn && (counter.frames++, requestAnimationFrame(count));
    requestAnimationFrame(count);
    return counter;
  });
  let frames = 0;
  const spent = await traceScript(page, async () => {
    await counter.evaluate((counter) => (counter.frames = 0));
    await work();
    frames = await counter.evaluate((counter) => ((counter.isOn = false), counter.frames));
  });
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { frames, msPerFrame: (spent.input + spent.reply + spent.frames) / frames };
}
