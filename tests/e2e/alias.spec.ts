import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  board,
  button,
  converted,
  corpusDrawings,
  difference,
  imageOf,
  option,
  stylus,
} from './support/alias';
import { drawOut, openLevel } from './support/pickpocket';
import { ROOT, SIZES, audit, auditLayout, expect, test } from './support';

const fixture = (name: string) => join(ROOT, 'tests/fixtures/alias', name);
const stack = ({ layers }) => layers.map(({ source }) => source.id ?? source.type);

/** Ends the creator for a new alias, and returns what was stored. */
async function finish(caper, page) {
  await button(page, 'That’s me').tap();
  await expect(page.getByRole('img', { name: /^Wanted poster/ })).toBeVisible();
  return caper.call('alias.open');
}

test('a new player has a face in two taps, and then sees it everywhere @web', async ({
  caper,
  page,
  touch,
}) => {
  await caper.open();
  await button(page, 'Surprise me').tap();
  await audit(page);
  const { name } = await finish(caper, page);
  const { portrait } = await caper.call('player.current');
  expect(name).not.toBe('The Marten');

  await button(page, 'Save poster').tap();
  await expect.poll(() => caper.saved()).toHaveLength(1);
  const [poster] = await caper.saved();
  const photo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="150 290 600 600">
    <image width="900" height="1260" href="${imageOf(poster.bytes, 'png')}"/>`;
  const overlaid = `${photo}<image x="150" y="290" width="600" height="600" href="${imageOf(portrait)}"/>`;
  expect(await difference(page, imageOf(`${photo}</svg>`), imageOf(`${overlaid}</svg>`), 600)).toBeLessThan(
    0.02,
  );

  await button(page, 'To the hideout').tap();
  const face = page.getByRole('button', { name: `${name}: change alias` }).locator('img');
  const address = `data:image/svg+xml,${encodeURIComponent(portrait)}`;
  await expect(face).toHaveAttribute('src', address);

  const { pockets } = await openLevel(caper, page, {
    text: 'walk: 300\npocket: wallet\npath: 300,40 300,260',
  });
  await drawOut(page, touch, pockets[0]);
  await expect(page.getByRole('dialog').getByRole('img', { name })).toHaveAttribute('src', address);
  await page.getByRole('dialog').getByRole('button', { name: 'Best runs' }).tap();
  await expect(page.getByRole('dialog', { name: 'Best runs' }).locator('img')).toHaveAttribute(
    'src',
    address,
  );
});

test('parts and gear are arranged by touch, and reopen as they were left', async ({ caper, page, touch }) => {
  await caper.open();
  await page.getByRole('radio', { name: 'Fingers Malone' }).tap();
  await option(page, 'Trays', 'Hair').tap();
  await page.getByRole('radio', { name: 'Hair 1', exact: true }).tap();
  await option(page, 'Trays', 'Dye').tap();
  await option(page, 'Hair', 'Teal').tap();
  await page.getByRole('textbox', { name: 'Name' }).fill('怪盗 <b>Ø</b>');

  const at = await board(page);
  await touch.drag([at(350, 150), at(330, 250)]);
  await touch.gesture([
    [at(250, 400), at(450, 400)],
    [at(350, 350), at(350, 450)],
  ]);
  await button(page, 'Flip').tap();
  await button(page, 'Send back').tap();
  await audit(page);
  await button(page, 'Take off').tap();
  await button(page, 'Undo').tap();
  await button(page, 'Crown: opens at the rank of Legend').tap();
  await expect(page.getByText('Crown: opens at the rank of Legend')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Caper' })).toBeVisible();
  await expect(page.getByText('You are now 怪盗')).toBeVisible();

  const alias = await caper.call('alias.open');
  const { id, portrait } = await caper.call('player.current');
  expect(stack(alias)).toEqual(['figure', 'fedora', 'matchstick']);
  expect(alias.layers[0].source.look).toMatchObject({ head: 'afro', hairColour: '#2a9d8f' });
  const near = (value: number) => expect.closeTo(value, -1);
  expect(alias.layers[1].place).toMatchObject({
    x: near(329),
    y: near(270),
    width: near(283),
    angle: near(-90),
    flipped: true,
  });
  expect(portrait).toContain('#2a9d8f');
  expect(portrait.length).toBeLessThan(30_000);

  await caper.restart({ room: 'alias', view: 'creator', id });
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('怪盗 <b>Ø</b>');
  await button(page, 'Surprise me').tap();
  await button(page, 'Back').tap();
  await expect(page.getByText('New look saved.')).toBeVisible();
  expect(await caper.call('alias.open')).not.toEqual(alias);
  await button(page, 'Undo').tap();
  await expect.poll(() => caper.call('alias.open')).toEqual(alias);
});

test('ink follows pressure, and a palm or a pinch leaves no mark', async ({ caper, page, touch, cdp }) => {
  await caper.open();
  await page.getByRole('radio', { name: 'Blank page' }).tap();
  await option(page, 'Trays', 'Ink').tap();
  await option(page, 'Pen size', 'Bold').tap();
  const at = await board(page);

  const palm = (point) => ({ ...point, radiusX: 50, radiusY: 45 });
  await touch.drag([palm(at(600, 600)), palm(at(560, 560))], 1);
  await touch.down(at(600, 600));
  await touch.move(palm(at(590, 590)));
  await touch.up();
  await touch.down(at(300, 350));
  await touch.move(at(280, 350));
  await touch.gesture([
    [at(280, 350), at(420, 350)],
    [at(210, 350), at(490, 350)],
  ]);
  await expect(button(page, 'Zoom out')).toBeEnabled();
  await button(page, 'Zoom out').tap();
  await button(page, 'Zoom out').tap();

  await touch.drag([at(100, 500), at(300, 620), at(500, 500)]);
  await touch.drag([at(100, 400), at(600, 400)]);
  await button(page, 'Eraser').tap();
  await touch.drag([at(350, 330), at(350, 470)], 1);
  await button(page, 'Undo').tap();
  await button(page, 'Redo').tap();
  await option(page, 'Ink colour', 'Red').tap();
  // The hand comes down before the stylus does.
  await touch.down(at(650, 650));
  for (const [y, force] of [
    [100, 0.1],
    [200, 1],
  ]) {
    await stylus(
      cdp,
      [100, 200, 300, 400].map((x) => ({ ...at(x, y), force })),
    );
  }
  await touch.up();
  await audit(page);

  const shown = await page.locator('canvas.dry').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const { ink } = await finish(caper, page);
  expect(ink.map(({ colour }) => colour)).toEqual(['#15131a', '#c8352b', '#c8352b']);
  const thickness = ({ outline }) =>
    outline.slice(2).reduce((sum, step, n) => sum + (n % 2) * Math.abs(step), 0);
  expect(thickness(ink[2])).toBeGreaterThan(2 * thickness(ink[1]));
  const { portrait } = await caper.call('player.current');
  expect(await difference(page, shown, imageOf(portrait), 361)).toBeLessThan(0.003);
});

test('Undo takes back a name, the eraser a whole line, and Back a new alias', async ({
  caper,
  page,
  touch,
}) => {
  const lineUp = async () =>
    (await caper.call('alias.roster')).map(({ name, deleted }) => (deleted ? `(${name})` : name));
  const name = page.getByRole('textbox', { name: 'Name' });
  await caper.call('alias.save', { profile: null, alias: { name: 'Fox', layers: [], ink: [] } });
  await caper.open({ room: 'alias' });
  await button(page, 'New alias').tap();
  await page.getByRole('radio', { name: 'Sparks' }).tap();
  await expect(name).toHaveValue('Sparks');
  await button(page, 'Undo').tap();
  await expect(name).toHaveValue('The Marten');
  await button(page, 'Surprise me').tap();
  await button(page, 'Back').tap();
  await button(page, 'New alias').tap();
  expect(await lineUp()).toEqual(['Fox']);

  await name.pressSequentially('pie');
  await button(page, 'Undo').tap();
  await expect(name).toHaveValue('The Marten');
  await option(page, 'Trays', 'Ink').tap();
  const at = await board(page);
  await touch.drag([at(100, 100), at(600, 100)]);
  await touch.drag([at(100, 300), at(600, 300), at(100, 600)], 90);
  await button(page, 'Back').tap();
  await expect(page.getByText('The Marten did not join the line-up')).toBeVisible();
  expect(await lineUp()).toEqual(['Fox', '(The Marten)']);
  await button(page, 'Keep').tap();
  await expect.poll(lineUp).toEqual(['Fox', 'The Marten']);
  expect((await caper.call('player.current')).name).toBe('Fox');

  const { id } = (await caper.call('alias.roster'))[1];
  const lengths = async () => (await caper.call('alias.open', id)).ink.length;
  expect(await lengths()).toBeGreaterThan(2);
  await caper.open({ room: 'alias', view: 'creator', id });
  await option(page, 'Trays', 'Ink').tap();
  await button(page, 'Eraser').tap();
  await touch.tap((await board(page))(200, 300));
  await expect.poll(lengths).toBe(1);
});

test('the first screen on a second device opens a backup', async ({ caper, page }) => {
  await caper.open();
  await button(page, 'Surprise me').tap();
  await caper.willPick(
    'backup.json',
    readFileSync(join(ROOT, 'tests/fixtures/released/0.1.0/backup.caper.json')),
  );
  await button(page, 'Open a backup').tap();
  await button(page, 'Merge').tap();
  await button(page, 'Got it').tap();
  await expect(button(page, 'Magpie: change alias')).toBeVisible();
  expect(await caper.call('alias.roster')).toHaveLength(1);
});

test('a first face that was left for a backup makes way for its player', async ({ caper, page }) => {
  await caper.open();
  await page.getByRole('textbox', { name: 'Name' }).fill('Doodle');
  await caper.drop(
    'backup.json',
    readFileSync(join(ROOT, 'tests/fixtures/released/0.1.0/backup.caper.json')),
  );
  await expect(page.getByText('You are now Doodle')).toBeVisible();
  await button(page, 'Merge').tap();
  await expect(page.getByText('Doodle did not join the line-up')).toBeVisible();
  await button(page, 'Got it').tap();
  await expect(button(page, 'Magpie: change alias')).toBeVisible();
  expect(await caper.call('alias.roster')).toMatchObject([
    { name: 'Magpie' },
    { name: 'Doodle', deleted: true },
  ]);
});

test('the keyboard alone makes an alias, which outlives a crash', async ({ caper, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await caper.open();
  await page.getByRole('radio', { name: 'The Marten' }).press('ArrowRight');
  await option(page, 'Trays', 'Cast').press('ArrowLeft');
  await page.getByRole('application').focus();
  await press('Space', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Space');
  await option(page, 'Trays', 'Ink').press('ArrowLeft');
  await button(page, 'Fedora').press('Enter');
  await press('ArrowDown', 'ArrowDown', 'Control+z');
  await expect.poll(async () => (await caper.call('alias.open'))?.layers[2].place.y).toBe(180.5);

  await caper.restart();
  await expect(page.getByRole('button', { name: 'Fingers Malone: change alias' })).toBeVisible();
  expect((await caper.call('alias.open')).ink).toHaveLength(1);
});

test('aliases are imported, copied, renamed, switched, deleted and shared', async ({ caper, page }) => {
  const names = async () =>
    (await caper.call('alias.roster')).filter((it) => !it.deleted).map((it) => it.name);
  await caper.open();
  await page.getByRole('application').waitFor();
  await caper.drop('sombra.json', readFileSync(fixture('version-1.caper.json')));
  await expect(button(page, 'Delete')).toBeDisabled();
  await button(page, 'Duplicate').tap();
  await button(page, 'Play as').tap();
  await button(page, 'Rename').tap();
  await page.getByRole('textbox', { name: 'Name' }).fill('علي بابا');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'علي بابا Playing' })).toBeVisible();
  await audit(page);

  await button(page, 'Delete').tap();
  await expect(page.getByRole('dialog')).toContainText('stars, records');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).tap();
  await expect.poll(names).toEqual(['Señora Sombra']);
  await button(page, 'Undo').tap();
  await expect(page.getByRole('button', { name: 'علي بابا Playing' })).toBeVisible();

  await button(page, 'Share').tap();
  for (const format of ['Caper file', 'SVG', 'PNG']) await button(page, format).tap();
  await expect.poll(() => caper.saved()).toHaveLength(3);
  await page.keyboard.press('Escape');
  await caper.drop('Coat of arms.svg', readFileSync(fixture('editor-habits.svg')));
  await expect(page.getByRole('img', { name: 'Wanted poster of Coat of arms' })).toBeVisible();
});

test('an SVG becomes a layer, as an image, and a broken one changes nothing @web', async ({
  caper,
  page,
}) => {
  await caper.open();
  await option(page, 'Trays', 'Gear').tap();
  for (const [contents, message] of [
    ['<svg><g></svg>', 'damaged'],
    [readFileSync(fixture('active-content.svg')), 'Scripts and event handlers were removed.'],
  ] as const) {
    await caper.willPick('badge.svg', contents);
    await button(page, 'Add an SVG').tap();
    await expect(page.getByRole('dialog')).toContainText(message);
    await button(page, 'Got it').tap();
  }
  await expect(page.locator('.portrait > img')).toHaveCount(5);
  expect(stack(await finish(caper, page))).toEqual(['figure', 'stripes', 'domino', 'beanie', 'drawing']);
});

test('the creator and the line-up fit every size with text at 200%', async ({ caper, page }) => {
  await caper.call('settings.set', {
    ...(await caper.call('settings.get')),
    textScale: 200,
    calmMotion: true,
  });
  const fitsEverySize = async () => {
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await auditLayout(page);
    }
  };
  await caper.open();
  await option(page, 'Trays', 'Ink').tap();
  await fitsEverySize();
  await finish(caper, page);
  await caper.open({ room: 'alias' });
  await button(page, 'Rename').waitFor();
  await fitsEverySize();
  const leftOf = async (part) => (await part.boundingBox()).x;
  const poster = page.getByRole('img', { name: /^Wanted poster/ });
  expect(await leftOf(poster), 'a wide screen has the poster beside the buttons').toBeLessThan(
    await leftOf(button(page, 'Rename')),
  );
});

test('an imported drawing looks as the browser draws the original', async ({ page }) => {
  for (const path of [fixture('editor-habits.svg'), ...corpusDrawings()]) {
    const original = readFileSync(path, 'utf8');
    // Where a font is missing, each side picks its own stand-in.
    const allowed = original.includes('<text') ? 0.025 : 0.001;
    expect(await difference(page, imageOf(original), imageOf(converted(original, 'svg'))), path).toBeLessThan(
      allowed,
    );
  }
});
