import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../e2e/support';
import { Board } from './board';
import { test } from './desktop';
import { expect } from './window';

const LEVEL = join(ROOT, 'tests/fixtures/forgery/step.level.caper.json');
const [OPEN, SAVE] = ['Open File', 'Save File'];

test('the picker belongs to the window, opens once for a double tap, and opens a file', async ({
  app,
  desktop,
}) => {
  await app.launchCalm();
  await app.press('Back', 'Open', 'Choose a file');
  expect(await desktop.isOwned(OPEN)).toBe(true);
  expect(await app.call('files.pick')).toBeNull();
  await desktop.answer(OPEN, 'Escape');

  await app.press('Choose a file');
  await desktop.choose(OPEN, LEVEL);
  await app.expectText('h1', 'Step');
});

test('a saved file keeps or gains its extension, and replaces no other unasked', async ({ app, desktop }) => {
  const file = (name: string) => join(desktop.folder, name);
  const expectFiles = (...names: string[]) =>
    expect.poll(() => readdirSync(desktop.folder).sort()).toEqual(names);
  await app.launchCalm(LEVEL);
  await app.press('Pause', 'Share', 'Caper file');
  expect(await desktop.isOwned(SAVE)).toBe(true);
  await desktop.choose(SAVE, file('vase'));
  await expectFiles('vase.caper.json');
  const saved = readFileSync(file('vase.caper.json'), 'utf8');
  expect(JSON.parse(saved)).toEqual(JSON.parse(readFileSync(LEVEL, 'utf8')));

  writeFileSync(file('vase.caper.json'), 'precious');
  // With two names that begin alike, GTK does not complete what is typed.
  writeFileSync(file('vase2.json'), '');
  await app.press('Caper file');
  await desktop.choose(SAVE, file('vase'));
  await desktop.choose('vase.caper.json already exists', file('urn.json'));
  await expectFiles('urn.json', 'vase.caper.json', 'vase2.json');
  expect(readFileSync(file('urn.json'), 'utf8')).toBe(saved);
  expect(readFileSync(file('vase.caper.json'), 'utf8')).toBe('precious');
});

test('a share code goes out to the clipboard, and another comes in from it', async ({ app, desktop }) => {
  await app.launchCalm(LEVEL);
  await app.press('Pause', 'Share', 'Copy code');
  const code = await app.run(() => document.querySelector<HTMLInputElement>('dialog [readonly]').value);
  expect(code).toMatch(/^CAPER\(.+\)$/);
  await expect.poll(() => desktop.clipboard).toBe(code);

  const released = join(ROOT, 'tests/fixtures/released/0.1.0');
  const { title } = JSON.parse(readFileSync(join(released, 'shadow-design.caper.json'), 'utf8'));
  await app.press('Close', 'Leave');
  await desktop.copy(`Try this: ${readFileSync(join(released, 'shadow-design.code.txt'), 'utf8')}`);
  await desktop.press('Caper', 'ctrl+v');
  await app.expectText('body', `Opened ${title}`);
});

test('settings outlast the window, and so does the stroke that it closes on', async ({ app, desktop }) => {
  await app.launch();
  await app.press('Back', 'Settings', 'Less motion');
  await expect.poll(() => app.call('settings.get')).toMatchObject({ calmMotion: true });
  await desktop.close();
  await app.expectEnded();

  await app.launch();
  await app.press('Ink');
  const board = await Board.find(app, '.stage');
  // With no timer to save it, the stroke can only be saved by the closing.
  await app.run(() => void Object.assign(window, { setTimeout: () => 0 }));
  await app.beginDrag(board.at(0.2, 0.2), board.at(0.5, 0.4), board.at(0.8, 0.3));
  await desktop.close();
  await app.expectEnded();

  await app.launch();
  expect((await app.call('alias.open'))?.ink).toHaveLength(1);
  await app.press('Settings');
  await app.expectText('[role=switch][aria-checked=true]', 'Less motion');
});

test('a page that has hung is not closed unasked, and can be closed', async ({ app, desktop }) => {
  const question = 'Some work is not saved';
  await app.launchCalm();
  await app.press('Back');
  // The hideout stays hidden until its replies have come.
  await app.expectText('.hideout[aria-busy=false]', 'Forgery');
  // It still answers the driver, but hears nothing from the window.
  await app.run(() => window['__TAURI_INTERNALS__'].callbacks.clear());
  await desktop.close();
  await desktop.answer(question, 'Escape');
  await app.press('Settings');
  await desktop.close();
  await desktop.answer(question, 'Return');
  await app.expectEnded();
});
