import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BINARIES } from '../e2e/support';
import { CAPER, expect, test, type AppWindow } from '../window/window';
import { childrenOf, percentile } from './support';

const LAUNCHES = 11;
const EMPTY = join(BINARIES, 'examples/empty-window');
const ON_CPU = 'WEBKIT_DISABLE_COMPOSITING_MODE=1';
const ON_OPENGL = 'WEBKIT_DISABLE_COMPOSITING_MODE=0';
const HIDEOUT = '.hideout[aria-busy=false]';
const FIRST_LEVEL = { to: 'play', game: 'shadow', level: { from: 'campaign', id: 'first-steps' } };

test.skip(process.platform !== 'linux', 'The window is driven through WebKitGTK.');

/** The proportional set size of all processes under `pid`, which counts a shared page once. */
function megabytesUnder(pid: number): number {
  const own = (child) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${child}/smaps_rollup`, 'utf8'))?.[1] ?? 0);
  return childrenOf(pid).reduce((sum, child) => sum + own(child) / 1024 + megabytesUnder(child), 0);
}

/** Milliseconds from the launch to the frame after the one that drew `selector`. */
async function launch(app: AppWindow, program: string, selector: string, ...variables: string[]) {
  const began = Date.now();
  await app.start('/usr/bin/env', ...variables, program);
  const drawn = await app.run(async (selector) => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector(selector)) await frame();
    await frame();
    await frame();
    return Date.now();
  }, selector);
  return drawn - began;
}

/** Caper picks WebKit's painter by the machine, so both programs are measured with each. */
async function compareLaunches(app: AppWindow, label: string) {
  const runs = [
    { name: 'empty window', program: EMPTY, selector: 'button', variables: [] },
    { name: 'empty window on the CPU', program: EMPTY, selector: 'button', variables: [ON_CPU] },
    { name: `Caper, ${label}`, program: CAPER, selector: HIDEOUT, variables: [] },
    { name: `Caper on OpenGL, ${label}`, program: CAPER, selector: HIDEOUT, variables: [ON_OPENGL] },
  ].map((run) => ({ ...run, ms: [], mb: [] }));
  for (let round = 0; round < LAUNCHES; round++) {
    for (const { program, selector, variables, ms, mb } of runs) {
      ms.push(await launch(app, program, selector, ...variables));
      await sleep(1000);
      mb.push(megabytesUnder(app.driverPid));
      await app.quit();
    }
  }
  for (const { name, ms, mb } of runs) {
    console.log(`${name}: ${percentile(ms, 0.5)} ms to launch, ${percentile(mb, 0.5).toFixed(0)} MB`);
  }
}

async function giveAlias(app: AppWindow) {
  await app.launch();
  await app.press('Surprise me', 'That’s me', 'To the hideout');
}

async function storeSolutions(app: AppWindow, count: number) {
  const { session } = (await app.call('play.open', FIRST_LEVEL)).started;
  const add = (from, to) => ({ do: 'input', input: { is: 'add', from, to, material: 'wood' } });
  const moves = [{ do: 'restart' }, add([1, 0, 1], [2, 0, 1]), add([1, 1, 1], [1, 1, 1])];
  // The time that each took makes it a solution of its own.
  const actions = Array.from({ length: count }, (_, tick) => moves.map((input) => ({ tick, input })));
  await app.call('play.step', { session, actions: actions.flat(), until: null });
  await app.call('backup.maintain');
  const { ticket } = await app.call('backup.latestAutomatic');
  expect((await app.call('backup.describe', ticket)).wins).toBe(count);
}

test('launch and memory', async ({ app }) => {
  await giveAlias(app);
  await app.quit();
  await compareLaunches(app, 'no solutions');
  console.log(`program: ${(statSync(CAPER).size / 1e6).toFixed(1)} MB`);
});

test('launch and memory with 10,000 solutions', async ({ app }) => {
  await giveAlias(app);
  await storeSolutions(app, 10_000);
  await app.quit();
  await compareLaunches(app, '10,000 solutions');
});

test("a command's round trip", async ({ app }) => {
  for (const program of [EMPTY, CAPER]) {
    await launch(app, program, 'button');
    await sleep(2000);
    const times = await app.run(async () => {
      const times = [];
      while (times.length < 2000) {
        const began = performance.now();
        await window['__TAURI_INTERNALS__'].invoke('call', { command: 'play.latest', arguments: null });
        times.push(performance.now() - began);
      }
      return times;
    });
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    const name = program === EMPTY ? 'empty window' : 'Caper';
    console.log(
      `${name}: ${mean.toFixed(2)} ms on average, ${percentile(times, 0.95).toFixed(0)} ms at the 95th`,
    );
    await app.quit();
  }
});

for (const painter of [ON_CPU, ON_OPENGL]) {
  test(`frames a second while a key turns the Safe's dial, with ${painter}`, async ({ app }) => {
    await launch(app, CAPER, 'button', painter);
    await app.press('Back', 'The Safe', '1. ');
    await sleep(2000);
    const frames = await app.run(async () => {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      let frames = 0;
      for (const end = performance.now() + 4000; performance.now() < end; frames++) {
        await new Promise(requestAnimationFrame);
      }
      return frames;
    });
    console.log(`${painter}: ${frames / 4} frames a second`);
  });
}

test('memory over 1,200 changes of room', async ({ app }) => {
  await giveAlias(app);
  await app.quit();
  await launch(app, CAPER, HIDEOUT);
  const figures = [];
  for (let changes = 0; changes < 1200; changes += 2) {
    await app.run(
      async (visit, hideout) => {
        const shown = async (selector) => {
          while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
          return document.querySelectorAll(selector);
        };
        const doors = await shown(`${hideout} li > button`);
        doors[visit % doors.length].click();
        (await shown('.screen > header > button'))[0].click();
        await shown(`${hideout} li > button`);
      },
      changes / 2,
      HIDEOUT,
    );
    if ((changes + 2) % 100 === 0)
      figures.push(`${changes + 2}: ${megabytesUnder(app.driverPid).toFixed(0)} MB`);
  }
  console.log(figures.join(', '));
});
