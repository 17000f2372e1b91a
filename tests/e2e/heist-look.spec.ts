import { draw, openLevel } from './support/heist';
import { auditLayout, expect, test } from './support';

const CORRIDOR = `title: Noughts and Crosses
setting: ship
prize: owl
#######
#S*$E$#
#######
#######
#######
#######
#######`;

/** The guard stands under the bell and lights the exit, and the thief stands under a plate. */
const CROWDED = `alarm: 4,0 countdown 40
guard: 4,1 looks S sight 2
plate: 1,1 A hold 4
shutter: 2,1 unless A
######
#....#
#S#*E#
######
######
######`;

test.use({ viewport: { width: 360, height: 640 } });

test('a small phone counts prizes and gems apart, beside the whole title', async ({ caper, page, touch }) => {
  const at = await openLevel(caper, page, CORRIDOR);
  const [prizes, gems] = [page.getByTitle('Prizes'), page.getByTitle('Gems')];
  await expect(prizes).toContainText('0/1');
  await draw(touch, [at(1, 1), at(2, 1)]);
  await expect(prizes).toContainText('1/1');
  await expect(gems).toContainText('0/2');
  await draw(touch, [at(2, 1), at(3, 1)]);
  await expect(gems).toContainText('1/2');

  for (const readout of [prizes, gems, page.getByTitle('Seconds, and par')])
    await expect(readout).toBeInViewport({ ratio: 0.99 });
  const hiddenLines = await page
    .getByRole('heading', { level: 1 })
    .evaluate((title) => Math.round((title.scrollHeight - title.clientHeight) / 20));
  expect(hiddenLines).toBe(0);
  await auditLayout(page);
});

test('a win inks the route, and the getaway shows the level’s prize and ride', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, CORRIDOR);
  await draw(touch, [at(1, 1), at(4, 1)]);
  const getaway = page.getByRole('dialog').locator('.still');
  await expect(getaway.locator('[data-prize=owl]')).toBeAttached();
  await expect(getaway).toContainText('Sploosh!');
  await expect(page.locator('.footsteps polyline').first()).toHaveAttribute('points', /^\S+ \S+/);
});

test('neither torchlight nor a figure hides what a plan depends on', async ({ caper, page }) => {
  await openLevel(caper, page, CROWDED);
  const isOverLight = await page.locator('.map').evaluate((map) => {
    const exit = [...map.querySelectorAll('text')].find((text) => text.textContent.includes('Exit'));
    const light = map.querySelector('path[fill-opacity="0.42"]');
    return Boolean(light.compareDocumentPosition(exit) & Node.DOCUMENT_POSITION_FOLLOWING);
  });
  expect(isOverLight).toBe(true);

  const piece = (name: string) => page.locator(`[data-piece=${name}]`);
  const layerOf = (name: string) => piece(name).evaluate(({ style }) => Number(style.zIndex));
  expect(await layerOf('hold')).toBeGreaterThan(await layerOf('thief'));
  const [bell, time] = [
    await piece('alarm').boundingBox(),
    await piece('alarm').locator('text').boundingBox(),
  ];
  expect(time.y + time.height / 2).toBeLessThan(bell.y + bell.height / 2);
});

test('a card names its variety, unless that is the plain one', async ({ caper, page }) => {
  await caper.open({ room: 'heist' });
  await expect(page.getByRole('button', { name: 'Walkies' })).toHaveAccessibleDescription('Dog');
  await expect(page.getByRole('button', { name: 'Long Gallery' })).not.toContainText('Plain');
});
