import type { Page } from '@playwright/test';
import { audit, auditLayout, expect, type Caper } from './support';
import { button } from './support/alias';
import { test } from './support/online';
import { cli, win } from './support/solver';

const line = (page: Page, name: string) =>
  page.getByRole('region', { name: 'table' }).getByRole('listitem').filter({ hasText: name });

const named = (device: Caper, name: string) =>
  device.call('alias.save', { profile: null, alias: { name, layers: [], ink: [] } });

test('a teacher founds a crew, and a pupil joins by its link, ranks on the day and wins what is on the shelf', async ({
  caper: teacher,
  app: pupil,
  server,
  page,
}) => {
  await Promise.all([named(teacher, 'Ada'), named(pupil, '<b>Bo')]);
  await server.admit(teacher);
  await teacher.keep('level.json', cli('generate', 'bomb', '--seed=homework'));
  const [{ title, level }] = (await teacher.call('play.levels', 'bomb')).own;
  const tile = page.getByRole('button', { name: new RegExp(`^${title}`) });

  await teacher.open({ room: 'crews' });
  await button(page, 'Found a crew').tap();
  await page.getByRole('textbox').fill('<i>Class 4');
  await button(page, 'Found it').tap();
  await button(page, 'Add').tap();
  await tile.tap();
  await expect(button(page, '0 of 1 won')).toBeVisible();
  await button(page, 'Invite').tap();
  await button(page, 'Make a class code').tap();
  await expect(page.getByText('Admit 30')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await auditLayout(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await pupil.open();
  await pupil.drop('', link);
  await button(page, 'Join as <b>Bo').tap();
  await button(page, 'I have them').tap();
  await button(page, 'Join the crew').tap();
  await expect(page.getByRole('heading', { name: '<i>Class 4' })).toBeVisible();
  await expect(line(page, '<b>Bo')).toContainText('Lying low');
  await expect(button(page, 'Invite')).toHaveCount(0);
  await tile.tap();
  await button(page, 'Play').tap();
  await expect(page.getByRole('heading', { name: title })).toBeVisible();

  const [{ id }] = await teacher.call('crews.list');
  for (const device of [teacher, pupil]) await device.setClock(Date.parse('2026-12-22T12:00Z'));
  await teacher.open({ room: 'crews', id });
  const { daily } = await pupil.call(
    'jobs.board',
    await page.evaluate(() => -new Date().getTimezoneOffset()),
  );
  await win(pupil, (await pupil.call('jobs.get', await pupil.call('jobs.begin', daily.offer))).play);
  await win(pupil, { to: 'play', game: 'bomb', level });
  expect((await pupil.call('online.catchUp')).failure).toBeNull();

  await button(page, 'Look again').tap();
  await expect(line(page, '')).toHaveText([/1\s*<b>Bo\s*1 of \d stages/, /Ada\s*Lying low/]);
  await button(page, 'This week').tap();
  await expect(line(page, '<b>Bo')).toContainText('1 day');
  await audit(page);
  await button(page, '1 of 2 won').tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/<b>Bo\s*$/, /Ada\s*Not yet/]);
  await button(page, 'Close').tap();

  await button(page, '<b>Bo').tap();
  await button(page, 'Remove').tap();
  await page.getByRole('dialog', { name: 'Remove' }).getByRole('button', { name: 'Remove' }).tap();
  await expect(line(page, '')).toHaveCount(1);
  await expect(pupil.call('crews.join', link)).rejects.toThrow('You were removed');

  await tile.tap();
  await button(page, 'Take off the shelf').tap();
  await expect(page.getByText('Nothing but dust')).toBeVisible();
  const { player } = await teacher.call('online.status');
  const [item] = (await teacher.call('gallery.list', { author: player.id })).items;
  await teacher.open({ room: 'gallery', id: item.id });
  await button(page, 'Put on a shelf').tap();
  await button(page, '<i>Class 4').tap();
  await expect(page.getByText('It is on the shelf of')).toBeVisible();
  await teacher.open({ room: 'crews', id });
  await expect(tile).toBeVisible();

  await server.stop();
  await button(page, 'Look again').tap();
  await expect(page.getByText('This is how things last stood.')).toBeVisible();
});
