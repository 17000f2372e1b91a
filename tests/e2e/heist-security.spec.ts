import { draw, expectThiefAt, mapOf, openLevel, sketch } from './support/heist';
import { expect, test } from './support';

/** One lever raises the shutter, cuts the beam and puts out the guard's light. */
const SWITCH = `lever: 1,1 A
shutter: 2,2 unless A
laser: 3,2 to 3,2 on 1 off 0 unless A
blackout: 4,2 to 4,3 when A
guard: 4,4 looks N sight 2
#######
#.#####
#S...E#
####.##
####.##
#######
#######`;

/** The prize drops a shutter on the short way out, and leaves just time for the long one. */
const ALARM = `alarm: 2,0 countdown 6
shutter: 2,1 when alarm
#####
#E.*#
#.#S#
#...#
#####`;

/** The only way out crosses the edge of what the dog smells. */
const DOG = `dog: 2,3 smell 2 stride 1
######
#S..E#
##.###
##.###
######
######`;

const dialog = (page) => page.getByRole('dialog');
const shutter = (page) => page.locator('.map .shutter');
const dog = (page, name = 'dog') => page.locator(`[data-piece=${name}] [data-pose]`);

/** Rests the finger until the look-ahead foresees a capture, and then lifts it. */
async function lingerUntilCaught(page, touch) {
  await expect(page.locator('.route .danger')).toBeAttached();
  await touch.up();
}

test('a lever shows what it works while the route is drawn, and then works it', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, SWITCH);
  const badges = (isLive) => page.locator(`.map [data-circuit=a][data-live=${isLive}]`);
  await expect(badges(false)).toHaveCount(4);
  await expect(shutter(page)).toHaveAttribute('data-shut', 'true');

  await sketch(touch, [at(1, 2), at(1, 1)]);
  await expect(badges(true)).toHaveCount(4);
  await expect(shutter(page)).toHaveAttribute('data-shut', 'false');
  await expect(page.locator('.map .blackout')).toHaveAttribute('data-dark', 'true');
  await expect(page.locator('.map .dead')).toBeAttached();
  await expect(page.locator('.stage')).toHaveAttribute('data-tick', '0');

  await touch.up();
  await expectThiefAt(page, 1, 1);
  await draw(touch, [at(1, 1), at(1, 2), at(5, 2)]);
  await expect(dialog(page)).toContainText('Get away with the prize');
});

test('an alarm is foreseen, catches a thief who lingers, and is beaten the long way round', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, ALARM);
  await expect(page.locator('[data-piece=alarm]')).toHaveText('1.5 s');
  await expect(page.locator('.poised')).toBeAttached();
  await expect(page.getByRole('timer')).toBeHidden();

  await sketch(touch, [at(3, 2), at(3, 1)]);
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(shutter(page)).toHaveAttribute('data-shut', 'true');
  await lingerUntilCaught(page, touch);
  await expect(dialog(page)).toContainText('Time ran out!');
  await expect(dialog(page)).toContainText('The prize starts the countdown.');

  await page.getByRole('button', { name: 'Retry' }).tap();
  await expect(dialog(page)).toBeHidden();
  const again = await mapOf(page);
  await draw(touch, [again(3, 2), again(3, 1), again(3, 3), again(1, 3), again(1, 1)]);
  await expect(dialog(page)).toContainText('Flawless!');
  await expect(page.locator('.isRinging').first()).toHaveCSS('animation-iteration-count', '0');
});

test('a dog wakes on its paw prints, catches a thief who stops, and is outrun', async ({
  caper,
  page,
  touch,
}) => {
  const at = await openLevel(caper, page, DOG);
  await expect(dog(page)).toHaveAttribute('data-pose', 'asleep');
  const scent = await page.locator('.map .scent').getAttribute('d');
  expect(scent.match(/M/g)).toHaveLength(3);
  await expect(page.getByText('The dog wakes if you step on a paw print.')).toBeVisible();

  await sketch(touch, [at(1, 1), at(3, 1)]);
  await expect(dog(page, 'dog-ahead')).toHaveAttribute('data-pose', 'running');
  await expect(dog(page)).toHaveAttribute('data-pose', 'asleep');
  await lingerUntilCaught(page, touch);
  await expect(dialog(page)).toContainText('The dog got you!');
  await expect(dialog(page)).toContainText('Keep moving');

  await page.getByRole('button', { name: 'Retry' }).tap();
  await expect(dialog(page)).toBeHidden();
  const again = await mapOf(page);
  await draw(touch, [again(1, 1), again(4, 1)]);
  await expect(dialog(page)).toContainText('Flawless!');
});
