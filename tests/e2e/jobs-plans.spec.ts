import { draw, expectThiefAt, mapOf, openLevel, sketch } from './support/heist';
import { winStages } from './support/jobs';
import { SIZES, audit, auditLayout, expect, test } from './support';

test('the key, the decoy and the bomb’s seconds are all seen in the heist', async ({
  caper,
  page,
  touch,
}) => {
  const { id } = await caper.keep(
    'job.txt',
    `title: All In\nprize: owl
    stage: shadow first-steps at opera mark maestro gives decoy
    stage: bomb first-snip gives time
    stage: pickpocket first-dip gives key
    stage: heist first-steps`,
  );
  await winStages(caper, id, 2);
  await caper.open({ room: 'jobs', id });
  await expect(page.getByText('The bomb left you a good 180 seconds')).toBeVisible();
  await page.getByRole('button', { name: 'Lift the key' }).tap();
  await expect(page.getByRole('region', { name: 'The Maestro' })).toBeVisible();
  await expect(page.getByLabel('The pocket with the key')).toBeVisible();

  await winStages(caper, id, 1);
  await caper.open({ room: 'jobs', id });
  await page.getByRole('button', { name: 'Slip past the guards' }).tap();
  await expect(page.locator('[data-pass]')).toBeVisible();
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText('Getaway: 180 s');
  const at = await mapOf(page);
  await draw(touch, [at(1, 7), at(1, 2), at(3, 2), at(3, 1)]);
  await expectThiefAt(page, 3, 1);
  await expect(page.locator('[data-pass]')).toHaveCount(0);
  await expect(page.locator('[data-decoy] path').first()).toBeAttached();
  await expect(page.getByText('The countdown waits')).toBeVisible();
  await draw(touch, [at(3, 1), at(3, 2), at(2, 2)]);
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText('Getaway: 178 s');
});

test('a route shows where the getaway runs out', async ({ caper, page, touch }) => {
  const at = await openLevel(caper, page, 'getaway: 2\npar: 30\n\n#########\n#S*....E#\n#########');
  await sketch(touch, [at(1, 1), at(6, 1)]);
  await expect(page.getByText('Out of time')).toBeVisible();
  await touch.up();
  await expect(page.getByText('Each step after the prize burns a second').first()).toBeVisible();
});

test('the third job is planned on the board, with a tool that the first two paid for', async ({
  caper,
  page,
}) => {
  const tap = (name: string) => page.getByRole('button', { name }).tap();
  const begin = (id: string) => caper.call('jobs.begin', { is: 'campaign', id });
  for (const job of ['the-tin-crown', 'the-proposal']) await winStages(caper, await begin(job), 3);
  await caper.open({ room: 'jobs', id: await begin('high-tea') });
  await tap('Make a plan');
  await tap('Oil can');
  await expect(page.getByText('In the bag: 1 of 2')).toBeVisible();
  await audit(page);
  await tap('In plain sight');
  await expect(page.getByText('In the bag: 0 of 2')).toBeVisible();
  await tap('That’s the plan');
  await expect(page.getByRole('button', { name: 'Forge the decoy' })).toBeVisible();

  await tap('Change the plan');
  await tap('Below stairs');
  await tap('Oil can');
  await tap('That’s the plan');
  await expect(page.getByRole('button', { name: 'Change the plan' })).toBeVisible();
  await expect(page.getByText('gates are wider')).toBeVisible();

  await caper.call('settings.set', { textScale: 200 });
  await caper.open({ room: 'jobs', id: await begin('high-tea') });
  await tap('Change the plan');
  await expect(page.getByRole('button', { name: 'Oil can' })).toHaveAttribute('aria-pressed', 'true');
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await auditLayout(page);
  }
});
