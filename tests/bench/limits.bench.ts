import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { BINARIES } from '../e2e/support';

const MB = 1 << 20;
/** As many times `part` as fit in a file. */
const most = (part: string) => part.repeat((31 * MB) / part.length);
const ours = (kind: string, fields: string) => `{"format":"caper","version":1,"kind":"${kind}",${fields}}`;
const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${body}</svg>`;
const room = '#####\n#S$E#\n#####\n';

const PAST_A_LIMIT = {
  'a file of 100 MB': () => Buffer.alloc(100 * MB, 'X'),
  'a share code that swells to 500 MB': () =>
    `CAPER(${deflateSync(Buffer.alloc(500 * MB, ' ')).toString('base64')})`,
  'a compressed SVG that swells to 500 MB': () => gzipSync(Buffer.alloc(500 * MB, ' ')),
  'an SVG of 31 MB': () => svg(most('<g/>')),
  'an SVG of 400,000 nodes': () => svg('<g/>'.repeat(400_000)),
  'a shadow level 4,000 cells a side': () => `4000 4000\n${`${'X'.repeat(4000)}\n`.repeat(8000)}`,
  'a shadow level in JSON with millions of rows': () =>
    ours('shadow-level', `"level":{"size":[1,1,1],"left":["X"],"right":[${most('"X",')}"X"]}`),
  'a design with millions of blocks': () =>
    ours(
      'shadow-design',
      `"design":{"size":[1,1,1],"blocks":[{"material":"wood","cells":[${most('[0,0,0],')}[0,0,99]]}]}`,
    ),
  'a heist with millions of rows': () => room + most('#\n'),
  'a heist with a million guards': () => `${most('guard: 1,1 looks S\n')}\n${room}`,
  'an alias with a million strokes': () =>
    ours(
      'alias',
      `"name":"A","layers":[],"ink":[${most('{"colour":"#000000","outline":[]},').slice(0, -1)}]`,
    ),
  'a job whose stage holds millions of values': () =>
    ours('job', `"stages":[{"game":"bomb","brief":"","level":[${most('0,')}0]}]`),
  'a backup with a row of 100 MB': () =>
    ours('backup', `"schema":1,"tables":{"levels":[{"body":"${'x'.repeat(100 * MB)}"}]}`),
};

test('input past a limit is refused', () => {
  test.skip(process.platform !== 'linux', 'It needs GNU time.');
  const file = test.info().outputPath('input');
  for (const [name, make] of Object.entries(PAST_A_LIMIT)) {
    writeFileSync(file, make());
    const run = spawnSync('time', [
      '--quiet',
      '--format=%e %M',
      join(BINARIES, 'caper-cli'),
      'inspect',
      file,
    ]);
    const [message, figures] = String(run.stderr).trim().split('\n').slice(-2);
    const [seconds, kilobytes] = figures.split(' ').map(Number);
    console.log(
      `${name}: ${seconds} s, ${Math.round(kilobytes / 1024)} MB. ${message?.split(`${file}: `)[1]}`,
    );
    expect.soft(run.status, name).toBe(2);
  }
});
