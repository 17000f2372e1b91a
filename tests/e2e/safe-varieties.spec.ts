import { openLock } from './support/safe';
import { audit, expect, test } from './support';

const button = (page, name: string) => page.getByRole('button', { name, exact: true });
const handle = (page) => page.getByRole('button', { name: 'Pull the handle' });
const caption = (page, text: string) =>
  expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();

test('the lesson on clues leads one finger from the calendar to the loot', async ({ caper, page, touch }) => {
  const dial = await openLock(caper, page, touch, { id: 'red-letter-day' });
  await button(page, 'Calendar, marked').tap();
  await expect(page.getByText('Wheel 1 is the circled day, 24.')).toBeVisible();
  await audit(page);
  for (const name of ['Wheel 1', '2', '4']) await button(page, name).tap();
  await caption(page, 'cannot settle wheel 2');
  for (const name of ['Wheel 2', 'Drill: last hole']) await button(page, name).tap();
  await caption(page, 'every notch is heard');
  await dial.turn(1, 1);
  await button(page, 'Torn note, marked').tap();
  await caption(page, 'Only one notch of wheel 2');
  for (const name of ['Wheel 2', 'Pencil in 67']) await button(page, name).tap();
  await caption(page, 'Stop wheel 1 on 24');
  await dial.turn(0.24, 1);
  await dial.turn(-1.57, 1);
  await caption(page, 'You have one pull');
  await handle(page).tap();
  await caption(page, 'A sack of cash');
  const [{ stars }] = (await caper.call('play.levels', 'safe')).chapters[2].levels;
  expect(stars).toEqual([true, true, true]);
});

test('by keyboard, a hint gives its reason before its number, and a wrong pull loses', async ({
  caper,
  page,
  touch,
}) => {
  await openLock(caper, page, touch, { id: 'double-entry' });
  await button(page, 'Hint').press('Enter');
  await caption(page, 'The marked clue gives wheel 1 away');
  await button(page, 'Hint').press('Enter');
  await caption(page, 'Wheel 1 must be 19');
  await button(page, 'Wheel 1').press('Enter');
  await page.keyboard.type('19');
  await expect(button(page, 'Wheel 1')).toHaveAccessibleDescription(/You pencilled in 19/);
  await caption(page, 'only one pair of their notches');
  await page.getByRole('slider').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Wrong number!');
});

test('a spin is hidden by a train, and heard by the watchman without one', async ({ caper, page, touch }) => {
  const dial = await openLock(caper, page, touch, { text: 'wheel: 30\nwheel: 70\nspell: train 30' });
  await audit(page);
  await dial.turn(0.3, 1);
  await dial.turn(-1.6, 1);
  await expect(page.getByText('Can’t hear!')).toBeVisible();
  await handle(page).tap();
  await caption(page, 'A sack of cash');

  await openLock(caper, page, touch, { id: 'the-witching-hour' });
  await page.keyboard.down('ArrowUp');
  await expect(page.getByRole('dialog')).toContainText('He heard you');
});

test('after its first two locks, a kind keeps its steps behind Hint', async ({ caper, page, touch }) => {
  const dial = await openLock(caper, page, touch, { id: 'three-deep' });
  await dial.turn(0.35, 1);
  await expect(page.getByRole('img', { name: '1 of 3 set' })).toBeVisible();
  await caption(page, 'Three wheels: clockwise');
  await button(page, 'Hint').tap();
  await caption(page, 'Wheel 1 is set');
});
