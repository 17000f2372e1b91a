import { audit, auditLayout, expect, test } from './support';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.locator('.sheet').getByRole('status');

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

async function openCopy(caper, game, text: string) {
  const { level } = await caper.keep('Test.txt', text);
  const id = await caper.call(`${game}Editor.create`, { name: 'Test', from: level });
  await caper.open({ room: game, view: 'editor', id });
}

test.use({ viewport: { width: 360, height: 640 } });

test('a combination is dialled, and the clues and the verdict follow it', async ({ caper, page, touch }) => {
  await openCopy(caper, 'safe', 'wheel: 24 50\nwheel: 67 30\nclue: calendar 1 24\nclue: note 2 _7');
  await expect(verdict(page)).toContainText('It can be won');
  await audit(page);

  const dial = page.getByRole('slider', { name: 'Wheel 1: Gate' });
  const { x, y, width } = await middleOf(dial);
  await touch.drag([
    { x, y: y - width / 3 },
    { x: x + width / 3, y },
  ]);
  await expect(button(page, 'Wheel 1, gate at 49')).toBeVisible();
  await expect(verdict(page)).toContainText('A clue is not true');
  await expect(button(page, 'Add to your levels')).toBeDisabled();

  await page.keyboard.press('Control+z');
  await expect(dial).toHaveAttribute('aria-valuenow', '24');
  await dial.press('ArrowDown');
  await expect(button(page, 'Wheel 1 is the circled day, 14.')).toBeVisible();
  await expect(verdict(page)).toContainText('It can be won');
  await button(page, 'Add to your levels').tap();
  await expect(page.getByText('Test is among your levels.')).toBeVisible();
});

test('the answer to a level that is not won yet is shown only after a warning', async ({ caper, page }) => {
  await caper.keep('Test.txt', 'wheel: 24\nwheel: 67');
  await caper.open({ room: 'safe' });
  await page.getByRole('button', { name: /^Edit a copy of / }).tap();
  await expect(page.getByText('You have not won this level yet')).toBeVisible();
  await button(page, 'Open the editor').press('Enter');
  await expect(button(page, 'Wheel 1, gate at 24')).toBeVisible();
});

test('a pocket is dragged longer than its walk allows', async ({ caper, page, touch }) => {
  await openCopy(caper, 'pickpocket', 'walk: 5\npocket: key\npath: 100,40 100,1040 500,1040 500,700 700,700');
  await expect(verdict(page)).toContainText('It can be won');
  await auditLayout(page);
  const coat = await page.getByRole('img', { name: /key/ }).boundingBox();
  const corner = (across, down) => ({ x: coat.x + coat.width * across, y: coat.y + coat.height * down });

  await touch.drag([await middleOf(button(page, 'Pin 4')), corner(0.9, 0.2)]);
  await touch.drag([await middleOf(button(page, 'Pin 5')), corner(0.9, 0.95)]);
  await expect(verdict(page)).toContainText('The solver gave up. Too little time');

  await button(page, 'Fine tuning').tap();
  await page.getByRole('slider', { name: 'Time until the tram' }).fill('60');
  await button(page, 'Close').tap();
  await expect(verdict(page)).toContainText('It can be won');
});

test('a bomb is begun from the lobby, rewired, mended and tried', async ({ caper, page, touch }) => {
  await caper.open({ room: 'bomb' });
  await button(page, 'Wire a bomb').tap();
  await button(page, 'New bomb').tap();
  await page.getByRole('button', { name: /^1 / }).tap();
  await expect(verdict(page)).toContainText('Just one order fits');
  await auditLayout(page);

  await button(page, 'Remove line 1').tap();
  await expect(verdict(page)).toContainText('More than one order fits');
  await expect(button(page, 'Try it')).toBeDisabled();
  await button(page, 'Mend note').tap();
  await expect(verdict(page)).toContainText('Just one order fits');

  const [, second] = await page.getByRole('button', { name: / wire, cut / }).all();
  await second.tap();
  const bend = button(page, 'Bend 1');
  const from = await middleOf(bend);
  const way = from.x < 180 ? 1 : -1;
  await touch.drag([from, { x: from.x + way * 110, y: from.y }]);
  await expect(bend).not.toHaveClass(/held/);
  expect(way * ((await middleOf(bend)).x - from.x)).toBeGreaterThan(60);

  await second.tap();
  await button(page, 'pink').tap();
  await button(page, 'zigzag').tap();
  await button(page, 'Close').tap();
  await expect(page.getByRole('button', { name: /^The pink zigzag wire, cut \d/ })).toBeVisible();

  await button(page, 'Try it').tap();
  await expect(button(page, 'Open it')).toBeVisible();
});
