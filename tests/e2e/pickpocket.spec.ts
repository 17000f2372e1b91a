import { drawOut, lead, look, openLevel } from './support/pickpocket';
import { audit, expect, test } from './support';

const STRAIGHT = 'walk: 300\npocket: key\nwidth: 240\npath: 500,40 500,700';
const TWO_POCKETS = 'walk: 300\npocket: wallet\npath: 300,40 300,260\npocket: watch\npath: 600,40 600,260';
const FORKS =
  'alertness: 25\npocket: key\npath: 200,40 200,230 200,240 800,240 800,470 200,470\nstreets: 30\nway: 200,470 200,230\nfold: shut';
const SWAP =
  'alertness: 25\npocket: key\nwidth: 180\npath: 500,40 500,480\ndecoys: spoon soap\nbays: 500,280\ngive: 300';

test('the first level is won by touch, and its stars reach the picker @web', async ({
  caper,
  page,
  touch,
}) => {
  const { pockets } = await openLevel(caper, page, { id: 'first-dip' });
  await expect(page.getByText('Drag anywhere, slowly.')).toBeVisible();
  await audit(page);
  await drawOut(page, touch, pockets[0]);
  await expect(page.getByRole('dialog')).toContainText('Takings');

  await caper.open({ room: 'pickpocket' });
  await expect(page.getByRole('button', { name: /First Dip, [23]/ })).toBeVisible();
  await audit(page);
});

test('the haul is banked by touch, or staked and won by keyboard', async ({ caper, page, touch }) => {
  const { pockets } = await openLevel(caper, page, { text: TWO_POCKETS });
  await drawOut(page, touch, pockets[0]);
  await expect(page.getByRole('region', { name: 'What is at stake' })).toContainText('8% suspicion stays');
  await audit(page);
  const { x, y } = await page.getByRole('button', { name: 'Go deeper' }).boundingBox();
  // Sliding off a button stakes nothing.
  await touch.drag([20, -80].map((down) => ({ x: x + 20, y: y + down })));
  await page.getByRole('button', { name: 'Bank 100' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Got away!');

  await page.getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.down('ArrowUp');
  await expect(page.getByRole('button', { name: 'Bank 100' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('the time spent choosing, and before the first move in a pocket, is not counted', async ({
  caper,
  page,
  touch,
}) => {
  const { pockets } = await openLevel(caper, page, { text: TWO_POCKETS });
  await drawOut(page, touch, pockets[0]);
  await page.getByRole('button', { name: 'Go deeper' }).hover();
  const steps = [];
  page.on('request', (request) => request.url().endsWith('play.step') && steps.push(request.postDataJSON()));
  await page.waitForTimeout(400);
  await page.getByRole('button', { name: 'Go deeper' }).tap();
  await expect(page.locator('.stage')).toHaveAttribute('data-phase', 'ready');
  await page.waitForTimeout(400);
  await drawOut(page, touch, pockets[1]);
  await expect(page.getByRole('dialog')).toContainText('Takings');

  const firstMove = steps
    .flatMap(({ actions }) => actions)
    .findLast((_, index, all) => all[index - 1]?.input.input === 'deeper');
  expect(firstMove.tick).toBe(steps[0].until);
});

test('a lift and a stake outlive a crash while the clock stands still', async ({ caper, page, touch }) => {
  const { pockets } = await openLevel(caper, page, { text: TWO_POCKETS });
  const { level } = (await caper.call('play.levels', 'pickpocket')).own[0];
  async function crashAfter(act: () => Promise<void>) {
    await Promise.all([page.waitForResponse(/play\.saveAll$/), act()]);
    await caper.restart({ room: 'pickpocket', play: { to: 'play', game: 'pickpocket', level } });
    await page.getByRole('button', { name: 'Resume' }).tap();
  }
  await crashAfter(() => drawOut(page, touch, pockets[0]));
  await crashAfter(() => page.getByRole('button', { name: 'Go deeper' }).tap());
  await drawOut(page, touch, pockets[1]);
  await expect(page.getByRole('dialog')).toContainText('Takings');
});

test('the item follows the finger before the rules answer, and is never hidden', async ({
  caper,
  page,
  touch,
}) => {
  await openLevel(caper, page, { text: STRAIGHT });
  let answer: (value?: unknown) => void;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/play.step', (route) => answered.then(() => route.continue()));
  const { item } = await look(page);
  await touch.down(item);
  await touch.move({ x: item.x, y: item.y - 16 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect((await look(page)).item.y).toBeCloseTo(item.y - 16, 0);
  const lens = await page.locator('.lens').boundingBox();
  expect(lens.y + lens.height).toBeLessThan(item.y - 16 - 40);

  answer();
  await expect(page.locator('.stage')).toHaveAttribute('data-phase', 'lifting');
  expect((await look(page)).item.y).toBeCloseTo(item.y - 16, 0);
});

test('starting over forgets the moves that the rules had not answered', async ({ caper, page, touch }) => {
  await openLevel(caper, page, { text: STRAIGHT });
  let answer: (value?: unknown) => void;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/play.step', (route) => answered.then(() => route.continue()));
  const { item } = await look(page);
  await touch.drag([item, { x: item.x, y: item.y - 24 }], 8);
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'Start over' }).tap();

  answer();
  await expect.poll(async () => (await look(page)).item.y).toBeCloseTo(item.y, 0);
});

test('a glance is signalled, and a yank is caught', async ({ caper, page, touch }) => {
  await openLevel(caper, page, { text: `glance: 1\nmark: duchess\n${STRAIGHT}` });
  const { item } = await look(page);
  const warned = page.waitForFunction(() => document.querySelector('.glance.turning'));
  await touch.drag([item, { x: item.x, y: item.y - 16 }]);
  await warned;
  await page.waitForFunction(() => document.querySelector('.glance.looking'));
  await touch.drag([item, { x: item.x + 170, y: item.y }], 1);
  await expect(page.getByRole('dialog')).toContainText('Caught red-handed!');
  await page.getByRole('button', { name: 'Retry' }).tap();
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
});

test('a second finger, the button or a key opens a shut fold, at a price', async ({ caper, page, touch }) => {
  await openLevel(caper, page, { text: FORKS });
  const { item } = await look(page);
  await touch.down(item);
  await touch.down(item, { x: item.x + 150, y: item.y });
  await touch.up();
  await expect(page.locator('.fold.open')).toBeVisible();
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '25');
  await page.getByRole('button', { name: 'Tap shoulder +50%' }).tap();
  await expect(page.locator('.fold.open')).toBeHidden();
  await page.getByRole('button', { name: 'Tap shoulder +100%' }).tap();
  await page.getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowUp');
  await expect(page.getByRole('dialog')).toContainText('fence’s price');
});

test('a swap is made with one finger, and a key changes hands too', async ({ caper, page, touch }) => {
  await openLevel(caper, page, { text: SWAP });
  await page.getByRole('button', { name: /Use the soap/ }).tap();
  await expect(page.getByRole('button', { name: /Use the soap/ })).toHaveAttribute('aria-pressed', 'true');
  await audit(page);
  await page.keyboard.press('1');
  await expect(page.getByRole('button', { name: /Use the spoon/ })).toHaveAttribute('aria-pressed', 'true');

  await lead(page, touch, [[5000, 2900]], undefined, '.decoy');
  await expect(page.getByRole('button', { name: 'Take the key' })).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Take the spoon' })).toBeVisible();
  await lead(page, touch, [[5000, 400]]);
  await expect(page.getByRole('dialog')).toContainText('Flawless!');
});

test('the button changes hands while another finger is on the coat', async ({ caper, page, touch }) => {
  await openLevel(caper, page, { text: SWAP.replace('spoon soap', 'spoon') });
  const { item } = await look(page);
  const { x, y } = await page.getByRole('button', { name: 'Take the spoon' }).boundingBox();
  await touch.down(item);
  await touch.down(item, { x: x + 20, y: y + 20 });
  await touch.up();
  await expect(page.getByRole('button', { name: 'Take the key' })).toBeVisible();
});
