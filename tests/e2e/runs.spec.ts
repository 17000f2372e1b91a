import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cut, liftLid, showBomb } from './support/bomb';
import { button, expectBlocks } from './support/forgery';
import { ROOT, audit, expect, test } from './support';

const BOMB =
  'wire: red plain 1 1\nwire: blue striped 2 2\nwire: green dotted 3 3\nwire: white lined 4 4\nclue: first red\nclue: in-order blue green white';

async function defuse({ caper, page, touch }) {
  await showBomb(caper, page, BOMB);
  await liftLid(page);
  await cut(page, touch, 'red', 'blue', 'green', 'white');
}

test('a bomb that is started over can be brought back while its clock runs', async ({
  caper,
  page,
  touch,
}) => {
  await showBomb(caper, page, BOMB);
  await liftLid(page);
  await cut(page, touch, 'red');
  await button(page, 'Pause').tap();
  await button(page, 'Start over').tap();
  await expect(page.locator('.isCut')).toHaveCount(0);
  await button(page, 'Undo').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();
  await expect(page.locator('.isCut')).toHaveCount(1);
});

test('a run is watched twice, and Back leads to its win, also from a run that arrives', async ({
  caper,
  page,
  touch,
}) => {
  await defuse({ caper, page, touch });
  await button(page, 'Best runs').tap();
  await expect(page.getByRole('dialog', { name: 'Best runs' }).getByText(/\d\.\d/)).toHaveText(/^[^·]*$/);
  await button(page, /^Watch the run/).tap();
  await button(page, 'Watch again').tap();
  await expect(page.locator('.isCut')).toHaveCount(0);
  await expect(page.locator('.isCut')).toHaveCount(4);
  await page.getByRole('dialog').getByRole('button', { name: 'Back' }).tap();
  await expect(button(page, 'Share this run')).toBeVisible();

  // The solver made this run, in no time at all.
  await caper.drop(
    'run.json',
    readFileSync(join(ROOT, 'tests/fixtures/released/0.1.0/shadow-run.caper.json')),
  );
  await button(page, 'Watch').tap();
  await expectBlocks(page, 3);
  await page.keyboard.press('Escape');
  await button(page, 'Beat it').waitFor();
  await button(page, 'Back').tap();
  await button(page, 'Retry').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a run that is shared from its win opens as a run to watch or beat', async ({ caper, page, touch }) => {
  await caper.call('alias.save', { profile: null, alias: { name: 'Magpie', layers: [], ink: [] } });
  await defuse({ caper, page, touch });
  await button(page, 'Share this run').tap();
  await button(page, 'Caper file').tap();
  await expect.poll(() => caper.saved()).toHaveLength(1);
  const [file] = await caper.saved();

  await caper.open({ room: 'hideout' });
  await button(page, 'Settings').waitFor();
  await caper.drop(file.name, file.bytes);
  await expect(page.getByRole('article')).toContainText(
    /Magpie pulled off.*(\d:\d\d\.\d).*Checked by replay.*Your best: \1/s,
  );
  await audit(page);
  await button(page, 'Watch').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Back' }).tap();
  await button(page, 'Beat it').tap();
  await expect(button(page, 'Open it')).toBeVisible();
});
