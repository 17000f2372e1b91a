import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../e2e/support';
import { CAPER, expect, test } from './window';

const FILES = join(ROOT, 'tests/fixtures/forgery');

test('a file opens from the command line, and a second launch hands its file to the first', async ({
  app,
}) => {
  const heading = () => app.run(() => document.querySelector('h1')?.textContent);
  await app.launch(join(FILES, 'step.level.caper.json'));
  await expect.poll(heading).toBe('Step');

  const env = { ...process.env, CAPER_DATA_DIR: app.dataFolder };
  await promisify(execFile)(CAPER, ['cross.level.txt'], { cwd: FILES, env, timeout: 60_000 });
  await expect.poll(heading).toBe('cross.level');
});

test('a caper: link opens from the command line, with no alias asked for', async ({ app }) => {
  const released = join(ROOT, 'tests/fixtures/released/0.1.0');
  const { title } = JSON.parse(readFileSync(join(released, 'shadow-design.caper.json'), 'utf8'));
  const [, letters] = /CAPER\((.*)\)/.exec(readFileSync(join(released, 'shadow-design.code.txt'), 'utf8'));
  await app.launch(`caper:${letters}`);
  await app.expectText('h1', title);
  await app.press('Back', 'Make your alias');
});

test('a damaged settings file is set aside for its backup', async ({ app }) => {
  mkdirSync(app.dataFolder);
  writeFileSync(join(app.dataFolder, 'settings.json'), '{"settings":{"textSc');
  writeFileSync(join(app.dataFolder, 'settings.backup.json'), '{"settings":{"textScale":150}}');
  await app.launch();
  const scale = () => app.run(() => document.documentElement.style.getPropertyValue('--text-scale'));
  await expect.poll(scale).toBe('1.5');
  const aside = readdirSync(app.dataFolder).find((name) => name.startsWith('damaged-'));
  expect(readFileSync(join(app.dataFolder, aside, 'settings.json'), 'utf8')).toBe('{"settings":{"textSc');
});

test('with no GPU, the page stays off the compositor that crashes there', async ({ app }) => {
  test.skip(['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync), 'This machine may have a GPU.');
  test.skip('WEBKIT_DISABLE_COMPOSITING_MODE' in process.env, 'The painter was chosen by hand.');
  await app.launch();
  await app.press('Back');
  const read = (path) => readFile(`/proc/${path}`, 'utf8').catch(() => '');
  const threads = [];
  for (const pid of readdirSync('/proc')) {
    if (!(await read(`${pid}/environ`)).includes(app.dataFolder)) continue;
    for (const id of readdirSync(`/proc/${pid}/task`)) threads.push(await read(`${pid}/task/${id}/comm`));
  }
  expect(threads.join()).toContain('WebKitWebProces');
  expect(threads.join()).not.toContain('Compositor');
});
