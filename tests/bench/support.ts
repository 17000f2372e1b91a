import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import type { CDPSession, Page } from '@playwright/test';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export function childrenOf(pid: number): number[] {
  return (String(spawnSync('pgrep', ['-P', String(pid)]).stdout).match(/\d+/g) ?? []).map(Number);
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
  // Playwright has the page report each request with a stack trace, which no player's page does.
  const inspector = page['_connection'].toImpl(page).delegate._mainFrameSession._client;
  await inspector.send('Network.disable');
  const release = await reserveCore(page);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'v8.execute', 'disabled-by-default-devtools.timeline.frame'],
  });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  release();
  await inspector.send('Network.enable');
  const spans = traceEvents.filter(({ name, tdur }) => name in PARTS && tdur);
  const times = { input: 0, reply: 0, frames: 0 };
  const count = (kind: string) => traceEvents.filter(({ name }) => name === kind).length;
  let busyUntil = 0;
  for (const { name, ts, dur, tdur } of spans.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (ts < busyUntil) continue;
    busyUntil = ts + dur;
    times[PARTS[name]] += tdur / 1000;
  }
  return { ...times, frameCount: count('BeginMainThreadFrame'), drawCount: count('FireAnimationFrame') };
}

/**
 * On Linux, keeps the last core for the page's thread until the result is called. Chromium's throttle stalls that thread
 * in proportion to wall time, so it would multiply each wait behind the software renderer too.
 */
async function reserveCore(page: Page) {
  const browser = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const everyone = [process.pid, ...childrenOf(process.pid), ...processInfo.map(({ id }) => id)];
  const pin = (options: string, cores: string, pid) => spawnSync('taskset', [options, cores, String(pid)]);
  const last = cpus().length - 1;
  for (const pid of everyone) pin('-acp', `0-${last - 1}`, pid);
  for (const { id, type } of processInfo) if (type === 'renderer') pin('-cp', String(last), id);
  return () => everyone.forEach((pid) => pin('-acp', `0-${last}`, pid));
}

/** The script time a frame while `work` runs, with the CPU slowed `throttle` times. */
export async function scriptPerFrame(
  page: Page,
  cdp: CDPSession,
  throttle: number,
  work: () => Promise<unknown>,
) {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const { input, reply, frames, frameCount } = await traceScript(page, work);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { frames: frameCount, msPerFrame: (input + reply + frames) / frameCount };
}
