import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { pseudoTranslate } from '../../ui/src/messages/pseudo';
import { ROOT, expect } from './support';
import { cut, swipe } from './support/bomb';
import { beatChallenge } from './support/jobs';
import { button, see, test } from './support/pseudo-locale';
import { FakeTrendServer, MINUTE, NOON } from './support/street';

const released = (name: string) => readFileSync(join(ROOT, 'tests/fixtures/released/0.1.0', name));

// What a player or a feed writes is Greek here, so that it is not taken for the page's own text.
const NAME = 'Κίσσα';
const TOPIC = 'Ληστεία';

test.use({ reducedMotion: 'reduce' });

/** Presses these buttons in turn, without waiting for anything to stop moving. */
async function press(page: Page, ...labels: string[]) {
  for (const label of labels) await button(page, label).dispatchEvent('click');
}

/** Opens a dialog, waits for some of its text, and closes it. */
async function peek(page: Page, label: string, text = label) {
  await press(page, label);
  const dialog = page
    .getByRole('dialog')
    .filter({ hasText: pseudoTranslate(text) })
    .last();
  await dialog.getByRole('button', { name: pseudoTranslate('Close') }).dispatchEvent('click');
}

const help = (page: Page) => peek(page, 'How it works', 'Got it');

test('text from outside the catalogue is found wherever it shows', async ({ caper, page, strayText }) => {
  await caper.open({ room: 'credits' });
  await see(page, 'Built with');
  expect(await strayText.take()).toEqual([]);
  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<input placeholder="Typed" title="Hovered"><img alt="Pictured">',
    );
    document.querySelector('h2').append('Written');
    document.querySelector('button').ariaLabel = 'Spoken';
    document.createElement('canvas').getContext('2d').fillText('Painted', 0, 0);
  });
  expect((await strayText.take()).sort()).toEqual([
    'Hovered',
    'Painted',
    'Pictured',
    'Spoken',
    'Typed',
    'Written',
  ]);
});

test('the games and their editors speak only from the catalogue', async ({ caper, page, touch }) => {
  for (const game of ['shadow', 'heist', 'safe', 'pickpocket', 'bomb'] as const) {
    // Forgery's first level takes its own hints, which renames the button.
    await caper.play(game, { number: game === 'shadow' ? 2 : 1 });
    if (game === 'shadow') await press(page, 'Layers', 'Hint');
    if (game === 'heist') await press(page, 'Hint');
    await press(page, 'Pause');
    await help(page);
    await press(page, 'Resume');
  }

  await press(page, 'Open it');
  await expect(page.locator('.lid')).toHaveCount(0);
  for (const strikes of [1, 2, 3]) {
    await swipe(page, touch, 'green');
    await expect(page.getByRole('timer', { includeHidden: true })).toHaveAttribute(
      'aria-label',
      new RegExp(`${strikes} \\S+ 3`),
    );
  }
  await press(page, 'Retry');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await cut(page, touch, 'red', 'yellow', 'blue', 'green');
  await peek(page, 'Share this run', 'Copy code');
  await press(page, 'Best runs', 'Watch the run');
  await see(page, 'Replay');

  await caper.open({ room: 'heist' });
  await press(page, 'Endless');
  await peek(page, 'Play by number');
  await press(page, 'Build a heist', 'New blueprint');
  await peek(page, 'Level settings');
  await peek(page, 'All tools');
  await peek(page, 'Solver’s report');
  await help(page);

  for (const [game, variety] of [
    ['safe', 'clues'],
    ['pickpocket', 'swap'],
    ['bomb', 'liar'],
  ] as const) {
    const from = { from: 'endless', seed: '1', difficulty: 1, variety };
    const id = await caper.call(`${game}Editor.create`, { name: NAME, from });
    await caper.open({ room: game, view: 'editor', id });
    await see(page, 'It can be won.');
    await peek(page, 'Fine tuning');
  }

  await caper.open({ room: 'forgery', view: 'workshop' });
  await press(page, 'New design');
  await peek(page, 'Any colour');
  for (const dialog of ['Make a level', 'Grid size', 'Rename']) {
    await press(page, 'Design');
    await peek(page, dialog);
  }
  await press(page, 'Back', 'Delete', 'Recently deleted');
  await see(page, 'Bring back');
  await press(page, 'Back', 'Draw shadows');
  await see(page, 'Trim');
  await help(page);
});

test('counted and glass levels speak only from the catalogue', async ({ caper, page }) => {
  for (const id of ['under-pressure', 'first-light']) {
    await caper.play('shadow', { id });
    await page.getByRole('application').focus();
    await press(page, 'Pause');
    await help(page);
    await press(page, 'Resume', 'Hint', 'Go on', 'Why?', 'Do it');
  }
  await expect(async () => {
    await page.keyboard.press('h');
    await expect(page.locator('.isWon')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await see(page, 'Cornerstone');
  await see(page, 'Strokes');
});

test('the other rooms speak only from the catalogue', async ({ caper, page, strayText }) => {
  // The challenge's sender wrote these.
  strayText.allow('Magpie', 'Short Work', 'Past the guard.', 'Done.');
  // A feed wrote this topic, which the backup follows and the hideout may show after the merge.
  strayText.allow('Owl stolen again');
  await caper.open({ room: 'alias' });
  await help(page);
  for (const tab of await page.locator('.tabs input').all()) await tab.dispatchEvent('click');
  await page.getByRole('textbox').fill(NAME);
  await press(page, 'That’s me', 'Save poster');
  await see(page, 'Saved.');
  await press(page, 'To the hideout');
  await peek(page, 'Open a file or code', 'Choose a file');
  await page.locator('button.you').dispatchEvent('click');
  await peek(page, 'Delete', 'Burn this alias?');

  await caper.open({ room: 'jobs', id: await beatChallenge(caper) });
  await see(page, 'Pull it again');
  for (const [room, text] of [
    ['jobs', 'On the side'],
    ['rapsheet', 'Known methods'],
    ['museum', 'The entrance'],
    ['recent', 'Play by number'],
  ] as const) {
    await caper.open({ room });
    await see(page, text);
  }
  await caper.drop('run.json', released('safe-run.caper.json'));
  await see(page, 'Beat it');

  await caper.open({ room: 'settings' });
  await caper.drop('backup.json', released('backup.caper.json'));
  await press(page, 'Merge');
  await see(page, 'The backup is merged.');

  await caper.open({ room: 'heist', id: 'gone' });
  await see(page, 'Curses!');
});

test('the Street speaks only from the catalogue', async ({ caper, page }) => {
  const trends = new FakeTrendServer(caper);
  await trends.start();
  await trends.says([{ id: 1, title: TOPIC, score: 10 }], NOON - 5 * MINUTE);
  await trends.says([{ id: 1, title: TOPIC, score: 20 }]);
  await caper.open({ room: 'street' });
  await see(page, 'Toss a ball');
  await help(page);
  await peek(page, 'Sources');
  await press(page, 'Search', 'List');
  await page.getByRole('button', { name: new RegExp(`^\\s*${TOPIC}`) }).dispatchEvent('click');
  await press(page, 'Follow');
  await see(page, 'Following');
  trends.server.close().closeAllConnections();
});
