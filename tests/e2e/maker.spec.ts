import { button } from './support/forgery';
import { winStages } from './support/jobs';
import { audit, auditLayout, expect, test } from './support';

const JOB = `title: Short Work\nprize: owl
  panel: studio odile/sly you | The notary has our owl.
  stage: pickpocket first-dip gives key
  stage: heist first-steps
  stage: bomb first-snip`;

const verdict = (page) => page.locator('.verdict').getByRole('status');
const stage = (page, number: number) => button(page, new RegExp(`^Stage ${number}:`));
const choice = (page, group: string, name: string) =>
  page.getByRole('group', { name: group }).getByRole('button', { name, exact: true });

test('a job is made by touch, kept through a restart, and shared', async ({ caper, page, app }) => {
  await caper.keep('mine.txt', 'title: Annex\n#######\n#S..*E#\n#######');
  await caper.open({ room: 'jobs' });
  await button(page, 'Make a job').tap();
  await button(page, 'New job').tap();
  await expect(verdict(page)).toContainText('3 to 5 stages');
  await expect(button(page, 'Try it')).toBeDisabled();

  await button(page, 'Pin up a stage').first().tap();
  await page.locator('.tiles button').first().tap();
  await stage(page, 1).waitFor();
  await button(page, 'Pin up a stage').first().tap();
  await choice(page, 'Game', 'The Safe').tap();
  await button(page, 'By number').tap();
  await page.getByRole('textbox').fill('7');
  await button(page, 'Use this level').tap();
  await expect(stage(page, 2)).toContainText('No. 7');
  await button(page, 'Pin up a stage').first().tap();
  await choice(page, 'Game', 'The Heist').tap();
  await button(page, 'Yours').tap();
  await button(page, /Annex/).tap();
  await stage(page, 3).waitFor();

  await stage(page, 1).tap();
  await choice(page, 'Hands over', 'The note goes to stage 2').tap();
  await choice(page, 'Who is robbed', 'The notary').tap();
  await auditLayout(page);
  await page.getByLabel('Caption').fill('He walks home.');
  // Like Android's Back, this closes the sheet with no touch and no change of focus.
  await button(page, 'Close').dispatchEvent('click');
  await button(page, 'Set the scene').tap();
  await page.getByLabel('What is said').fill('<b>Psst</b>');
  await button(page, 'Speaker').tap();
  await choice(page, 'Speaker', 'You').tap();
  await choice(page, 'Mood', 'Angry').tap();
  await expect(choice(page, 'Mood', 'Angry')).toHaveAttribute('aria-pressed', 'true');

  const [{ id }] = await caper.call('blueprints.list', 'job');
  await caper.restart({ room: 'jobs', view: 'editor', id });
  await expect(page.getByText('<b>Psst</b>')).toBeVisible();
  await expect(verdict(page)).toContainText('It can be won');
  await audit(page);
  await button(page, 'Share job').tap();
  const kept = await app.keep('code.txt', await page.getByLabel('Share code').inputValue());
  expect(await app.call('jobs.get', kept.id)).toMatchObject({
    story: { opening: [{ text: '<b>Psst</b>', cast: [{ role: 'you', mood: 'angry' }, { role: 'odile' }] }] },
    stages: [{ mark: 'notary', brief: 'He walks home.' }, { game: 'safe' }, { game: 'heist' }],
    handovers: [{ thing: 'note', from: 0, to: 1 }],
  });
});

test('a copy says why a hand-over broke, and its undo outlasts a trial', async ({ caper, page }) => {
  await caper.open({ room: 'jobs', id: (await caper.keep('job.txt', JOB)).id });
  await button(page, 'Edit a copy').tap();
  await stage(page, 1).tap();
  await button(page, 'Move later').tap();
  await expect(page.getByRole('alert')).toContainText('must go to a later heist');
  await button(page, 'Done').tap();
  await expect(stage(page, 2)).toContainText('Trouble');
  await expect(button(page, 'Share job')).toBeDisabled();

  await stage(page, 1).tap();
  await button(page, 'Remove stage').tap();
  const notice = page.locator('.notice');
  await expect(notice).toContainText('the hand-over that was tied to it');
  await notice.getByRole('button').tap();
  await expect(stage(page, 2)).toContainText('Trouble');
  await button(page, 'Undo').tap();
  await expect(verdict(page)).toContainText('It can be won');

  const [{ id }] = await caper.call('blueprints.list', 'job');
  await winStages(caper, await caper.call('maker.try', id), 1);
  await button(page, 'Try it').tap();
  await button(page, 'Slip past the guards').waitFor();
  await button(page, 'Back').tap();
  await expect(button(page, 'Redo')).toBeEnabled();
});
