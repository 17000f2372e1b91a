import type { Page } from '@playwright/test';
import { audit, auditLayout, expect, SIZES, test, type Caper } from './support';

/** A design of a row of blocks in one colour. */
async function sculpt(caper: Caper, name: string, material: string) {
  const id = await caper.call('forgery.create', { name, size: [3, 3, 3] });
  const { session } = (await caper.call('forgery.open', id)).started;
  const input = { is: 'add', from: [0, 0, 0], to: [2, 0, 0], material };
  await caper.call('play.step', { session, actions: [{ tick: 0, input: { do: 'input', input } }], until: 0 });
  await caper.call('play.close', session);
  return id;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

const stored = async (caper: Caper) =>
  (await caper.call('museum.plinths')).flatMap((it, at) =>
    it ? `${at + 1} ${it.piece.name} ${it.turns}` : [],
  );

test('sculptures are arranged by touch and by keyboard, and are in the saved picture', async ({
  caper,
  page,
}) => {
  await sculpt(caper, 'Cat', 'wood');
  await sculpt(caper, '<b>Owl', '#ff00ff');
  const tap = (name: string | RegExp) => button(page, name).tap();
  await caper.open({ room: 'hideout' });
  await tap(/^Museum/);
  await expect(button(page, /^Empty hook/)).toHaveCount(12);
  await tap('Empty hook: A silver teapot');
  await expect(page.getByText(/Finish “.?High Tea/)).toBeVisible();

  await tap('Plinth 1: empty');
  await tap('Cat');
  await tap('Plinth 2: empty');
  await tap('<b>Owl');
  await tap(/^Plinth 1:/);
  const drawn = () =>
    button(page, /^Plinth 1:/)
      .locator('svg')
      .innerHTML();
  const unturned = await drawn();
  await tap('Turn');
  await expect.poll(drawn).not.toBe(unturned);
  await audit(page);
  await tap(/^Plinth 2:/);
  await expect.poll(() => stored(caper)).toEqual(['1 <b>Owl 0', '2 Cat 1']);

  await button(page, /^Plinth 1:/).press('Enter');
  await button(page, 'Plinth 7: empty').press('Enter');
  for (const key of ['Enter', 'r', 'Delete']) await page.keyboard.press(key);
  await expect.poll(() => stored(caper)).toEqual(['2 Cat 1']);
  await tap('Undo');
  await expect.poll(() => stored(caper)).toEqual(['2 Cat 1', '7 <b>Owl 1']);

  await tap('Save a picture');
  await expect.poll(async () => (await caper.saved()).length).toBe(1);
  const [{ name, bytes }] = await caper.saved();
  expect(name).toBe('The-Little-Museum.png');
  const magenta = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xffff00ff).length;
  }, bytes.toString('base64'));
  expect(magenta).toBeGreaterThan(500);
});

test('a piece that was deleted meanwhile is refused with a reason, and large text fits', async ({
  caper,
  page,
}) => {
  const id = await sculpt(caper, 'Long'.repeat(12), 'gold');
  await caper.call('museum.arrange', [{ plinth: 0, placing: { piece: { kind: 'design', id }, turns: 0 } }]);
  await caper.call('settings.set', { textScale: 200 });
  await caper.open({ room: 'museum' });
  await button(page, /^Plinth 1:/).tap();
  for (const size of [{ width: 360, height: 640 }, ...Object.values(SIZES)]) {
    await page.setViewportSize(size);
    await auditLayout(page);
  }
  await caper.call('forgery.delete', id);
  await button(page, 'Turn').tap();
  await expect(page.getByText('That piece is not in your storeroom.')).toBeVisible();
  await expect(button(page, 'Plinth 1: empty')).toBeVisible();
});
