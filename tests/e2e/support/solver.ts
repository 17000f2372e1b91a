import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BINARIES, test, type Caper } from '.';

/** Runs the command line, and gives the file that it wrote. */
export function cli(...words: string[]) {
  const file = test.info().outputPath('written.json');
  execFileSync(join(BINARIES, 'caper-cli'), [...words, '-o', file]);
  return readFileSync(file, 'utf8');
}

/** Wins a level by the solver's run, behind the page's back. */
export async function win(device: Caper, source) {
  const { ticket } = await device.call('play.shareLevel', { game: source.game, level: source.level });
  await device.call('files.save', { ticket, format: 'json' });
  const level = test.info().outputPath('level.json');
  writeFileSync(level, (await device.saved()).at(-1).bytes);
  const { inputs, ticks } = JSON.parse(cli('solve', level)).run;
  const { session } = (await device.call('play.open', source)).started;
  const actions = inputs.map(({ tick, input }) => ({ tick, input: { do: 'input', input } }));
  await device.call('play.step', { session, actions, until: ticks });
  await device.call('play.close', session);
}
