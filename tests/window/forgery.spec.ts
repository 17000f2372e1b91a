import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec3 } from '../../ui/src/rooms/forgery/model/grid';
import { HOME, View } from '../../ui/src/rooms/forgery/stage/view';
import { Board } from './board';
import { expect, test, type AppWindow } from './window';

/** Clicks a point of the first level's grid, and waits for the page to count `blocks`. */
async function build(app: AppWindow, point: Vec3, blocks: number) {
  const { box } = await Board.find(app, 'canvas');
  const { x, y } = new View([3, 3, 3], HOME, box).project(point);
  await app.click({ x: box.x + x, y: box.y + y });
  await expectBlocks(app, blocks);
}

function expectBlocks(app: AppWindow, blocks: number) {
  const count = () => app.run(() => document.querySelector('[title=Blocks] b')?.textContent);
  return expect.poll(count).toBe(String(blocks));
}

async function expectShown(app: AppWindow, name: string, selector: string) {
  const board = await Board.find(app, selector);
  await board.expectShown(name, { moves: true });
}

/** Launches the app, and leaves the alias creator for the hideout. */
async function enter(app: AppWindow) {
  await app.launch();
  await app.press('Back');
}

test('a level is begun, resumed and solved, and its solution is found after a restart', async ({ app }) => {
  await enter(app);
  await app.press('Forgery');
  await app.press('1. First Steps');
  await build(app, [1.5, 0, 1.5], 1);
  await build(app, [2.5, 0, 1.5], 2);
  await app.quit();

  await enter(app);
  await app.press('Carry on: First Steps');
  await expectBlocks(app, 2);
  await build(app, [1.5, 1, 1.5], 3);
  await expectShown(app, 'won', 'canvas');
  await app.press('Next level');
  await app.quit();

  await enter(app);
  await expectShown(app, 'shelf', '.piece');
  await app.press('Open your forgery First Steps');
  await expectBlocks(app, 3);
  await expectShown(app, 'reopened', 'canvas');
  await app.press('Pause', 'Gallery');
  await expectShown(app, 'gallery', 'dialog .picture');
});

// With less motion each step is drawn in a single frame, so a screen that is one frame behind fails.
// The first level would hide that, since its hint brings a second frame.
test('the screen shows the newest frame of a level', async ({ app }) => {
  await app.launchCalm();
  await app.press('Back', 'Forgery', '2. ');
  const board = await Board.find(app, 'canvas');
  const empty = await board.expectShown('empty');
  await app.type(',');
  await board.expectShown('turned', { unlike: empty });
  await app.type('0');
  await board.expectShown('turned back', { like: empty });
  await app.click(board.at(0.5, 0.7));
  await expectBlocks(app, 1);
  await board.expectShown('built', { unlike: empty });
  await app.press('Undo');
  await board.expectShown('undone', { like: empty });
});

test('settings reach the store, and the page is held to its policy', async ({ app }) => {
  await enter(app);
  await app.press('Settings');
  await app.press('Less motion');
  const stored = () => JSON.parse(readFileSync(join(app.dataFolder, 'settings.json'), 'utf8'));
  await expect(() => expect(stored().settings.calmMotion).toBe(true)).toPass();

  const inlineScriptRan = await app.run(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(inlineScriptRan).toBe(false);
  const refusal = await app.run(() =>
    window['__TAURI_INTERNALS__'].invoke('plugin:store|load', {}).catch(String),
  );
  expect(refusal).toContain('not allowed');
});
