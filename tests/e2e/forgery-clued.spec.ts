import type { Page } from '@playwright/test';
import type { Vec3 } from '../../ui/src/rooms/forgery/model/grid';
import { SIZES, audit, auditLayout, expect, test } from './support';
import { CluedBoard, answerOf } from './support/clued';
import { button, gpuOf, levelRoute, meter } from './support/forgery';

const DUCK = 'under-pressure';
const DUCK_SIZE: Vec3 = [5, 5, 3];
const CORNERSTONE = 'first-light';

const STOOL = `variety: counted
figure: Stool
story: Never a wobble.
layer:
X.X
...
.X.
layer:
XXX
XXX
.X.
`;

const caption = (page: Page) => page.locator('.caption');
const starsWon = (page: Page) => page.getByRole('dialog').locator('li.isMet');

test('a counted level is taught, carved by touch, resumed and revealed', async ({ caper, page, touch }) => {
  const gauge = await meter(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await caper.open(levelRoute(DUCK));
  const board = new CluedBoard(page, touch, DUCK_SIZE);
  await expect(caption(page)).toContainText('Tap Zeros');
  await expect(page.locator('.hand svg')).toBeVisible();
  await audit(page);
  await board.play({ is: 'clear-zeros' });
  await expect(caption(page)).toContainText('spark');
  await board.play({ is: 'finish', wall: 'floor', at: [2, 2] });

  await caper.restart(levelRoute(DUCK));
  await expect(page.locator('rect.block[fill="#6cc9bc"]')).toHaveCount(5);
  await expect(page.getByText('Rubber duck')).toHaveCount(0);
  await board.play({ is: 'erase', from: [0, 2, 2], to: [0, 2, 2] });
  await board.play({ is: 'erase', from: [0, 2, 0], to: [0, 2, 0] });

  await expect(page.getByRole('heading', { name: 'Rubber duck' })).toBeVisible();
  await expect(starsWon(page)).toHaveCount(3);
  await expect(page.getByRole('dialog')).toContainText('Strokes');
  const [story, panel] = [page.getByText('One squeeze'), page.getByRole('dialog')];
  const { y, height } = await story.boundingBox();
  expect(y + height).toBeLessThan((await panel.boundingBox()).y);
  await audit(page);
  await gauge.untilStill();

  await button(page, 'Best runs').tap();
  await page.getByRole('button', { name: 'Watch the run' }).tap();
  for (let times = 0; times < 2; times++) await page.getByRole('button', { name: 'Speed' }).tap();
  await expect(page.getByRole('heading', { name: 'Rubber duck' })).toBeVisible();
});

test('a glass level is won by touch, with a pencil mark and a wrong pane', async ({ caper, page, touch }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(SIZES.phoneWide);
  await caper.open(levelRoute(CORNERSTONE));
  const board = new CluedBoard(page, touch, [2, 2, 2]);
  await expect(page.locator('.hand svg')).toBeVisible();
  await audit(page);
  const corner = { from: [1, 1, 1], to: [1, 1, 1] };
  await board.play({ is: 'add', material: '#0000ff', ...corner });
  await expect(button(page, 'Glass in blue, 0 left')).toBeVisible();
  await expect(caption(page)).toContainText('warning sign');
  await board.play({ is: 'erase', material: '#0000ff', ...corner });
  await expect(page.locator('.hand svg')).toBeVisible();
  await board.play({ is: 'pencil', colours: 1, ...corner });
  for (const { material, cells } of await answerOf(caper, CORNERSTONE))
    for (const cell of cells) await board.play({ is: 'add', material, from: cell, to: cell });

  await expect(page.getByRole('heading', { name: 'Cornerstone' })).toBeVisible();
  await expect(starsWon(page)).toHaveText([/Find the figure/, /Take no hint/]);
  await auditLayout(page);
  await button(page, 'Retry').tap();
  await expect(button(page, 'Glass in green, 2 left')).toBeVisible();
  await expect(page.getByText('Cornerstone')).toHaveCount(0);

  await button(page, 'Pause').tap();
  await button(page, 'Gallery').tap();
  await button(page, /^Watch the run/).tap();
  await expect(page.getByRole('heading', { name: 'Replay: First Light' })).toBeVisible();
  await expect(page.getByRole('dialog', { name: 'Gallery' })).toBeHidden();
});

test('a hint names its price, then the place, the reason and the move', async ({ caper, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  let asked = 0;
  page.on('request', (request) => request.url().endsWith('/play.ask') && asked++);
  await caper.play('shadow', { text: STOOL });
  await button(page, 'Zeros').tap();
  await expect(button(page, 'Zeros')).toBeDisabled();
  await button(page, 'Hint').tap();
  await expect(caption(page)).toContainText('costs a star');
  expect(asked).toBe(0);
  await button(page, 'Go on').tap();
  await expect(caption(page)).toContainText('framed line');
  await expect(page.locator('rect.focus')).toBeVisible();
  await button(page, 'Why?').tap();
  await expect(caption(page)).toContainText('This line needs');
  await audit(page);
  await button(page, 'Do it').tap();
  await expect(starsWon(page)).toHaveText([/Find the figure/, /no wrong move/]);
  await expect(page.getByRole('dialog')).toContainText('Assisted');
  await button(page, 'Retry').tap();
  await button(page, 'Hint').tap();
  await expect(button(page, 'Why?')).toBeVisible();
});

test('turning the block, a doubtful tap and a stroke that is let go chisel nothing', async ({
  caper,
  page,
  touch,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 360, height: 640 });
  const rows = (row: string) => `layer:\n${`${row}\n`.repeat(10)}`;
  await caper.play('shadow', { text: `variety: counted\n${rows('XXXXXXXXX.').repeat(10)}` });
  const board = new CluedBoard(page, touch, [10, 10, 10]);
  const { at } = await board.open([0, 0, 9]);
  const edge = at({ column: 4.45, row: 4 });
  await touch.tap(edge);
  await touch.drag([at({ column: 1, row: 1 }), at({ column: 8, row: 1 }), at({ column: 8, row: 6 })]);
  await auditLayout(page);

  await button(page, '3D').tap();
  const box = await page.locator('[aria-busy=false] > canvas').boundingBox();
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await touch.drag([middle, { ...middle, x: middle.x + 60 }]);
  await touch.tap(middle);
  await expect(button(page, 'Undo')).toBeDisabled();
  await board.answered(() => touch.tap(middle));
  await button(page, 'Undo').tap();
  await expect(button(page, 'Redo')).toBeEnabled();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('without WebGL a counted level is won by keyboard, and read aloud', async ({ caper, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await caper.play('shadow', { text: STOOL });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const spoken = page.getByRole('application').locator('[aria-live]');
  await expect(spoken).toBeAttached();
  await press('ArrowDown', 's');
  await expect(spoken).toHaveText(
    'Column 1, row 1, layer 1: a block. Row: 2 in pieces. Column: one block. Through: 2 in one piece, ready.',
  );
  await audit(page);
  await press('f');
  await expect(spoken).toContainText('a marked block');
  await press('0', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter');
  await expect(spoken).toContainText('Column 3, row 2, layer 1: empty.');
  await press('ArrowUp', 'ArrowLeft', 'Enter');
  await expect(page.getByRole('heading', { name: 'Stool' })).toBeVisible();
  await expect(starsWon(page)).toHaveCount(3);
  await audit(page);
});

test('a job says what sloppy work did to a counted stage, and prices its hints afresh', async ({
  caper,
  page,
}) => {
  const win = async (source, ...before) => {
    const { session } = (await caper.call('play.open', source)).started;
    const design = { size: DUCK_SIZE, blocks: await answerOf(caper, DUCK) };
    const actions = [...before, { do: 'input', input: { is: 'load', design } }];
    if (before.length > 0) await caper.call('play.ask', { session, query: { is: 'explain', depth: 'look' } });
    await caper.call('play.step', { session, actions: actions.map((input) => ({ tick: 0, input })) });
    await caper.call('play.close', session);
  };
  await win(levelRoute(DUCK).play);
  const { id } = await caper.keep(
    'job.txt',
    `title: Ducks\nprize: owl\n${`stage: shadow ${DUCK}\n`.repeat(3)}`,
  );
  const slip = { do: 'input', input: { is: 'erase', from: [2, 0, 1], to: [2, 0, 1] } };
  await win((await caper.call('jobs.get', id)).play, slip, { do: 'undo' });

  await caper.open({ room: 'jobs', id });
  await expect(page.getByText('some of the counts are lost')).toBeVisible();
  await button(page, 'Forge the decoy').tap();
  await button(page, 'Hint').tap();
  await expect(caption(page)).toContainText('costs a star');
});

test('glass starts with a colour in stock, and is played flat while WebGL is lost', async ({
  caper,
  page,
}) => {
  await caper.play('shadow', { text: 'variety: glass\nlayer:\nGB\n.G\n' });
  await expect(button(page, 'Glass in green, 2 left')).toHaveAttribute('aria-pressed', 'true');
  await button(page, '3D').tap();
  const gpu = await gpuOf(page);
  await gpu.evaluate((it) => it.loseContext());
  await expect(page.locator('rect.layer')).toBeVisible();
  await gpu.evaluate((it) => it.restoreContext());
  await expect(button(page, 'Flat')).toBeVisible();
});
