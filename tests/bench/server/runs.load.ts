/** Verified runs, beside pgbench's simple update. Each is a player's first win of a level, and so is stored. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { publish, wonLevels } from './levels';
import { Copy, Database, KINDS, newFolder, postgresProgram, rounded, run, sized, test, wrk } from './rig';

const CLIENTS = 8;
const SECONDS = sized(10, 1);
const PLAYERS = sized(4000, 400);

function pgbench() {
  const [program, { place }] = [postgresProgram('pgbench'), new Database('PostgreSQL')];
  run(program, ['--initialize', `--scale=${sized(10, 1)}`, place]);
  const report = run(program, ['-N', `--client=${CLIENTS}`, '--jobs=1', `--time=${SECONDS}`, place]);
  return Math.round(Number(/tps = ([\d.]+)/.exec(report)?.[1]));
}

test('verified runs', async () => {
  const [levels, baseline, rows] = [wonLevels(sized(5, 1)), pgbench(), []];
  const bodies = levels.map(({ win }) => JSON.stringify(win));
  for (const kind of KINDS) {
    const [database, folder] = [new Database(kind), newFolder()];
    const copy = await Copy.start(database);
    const author = await copy.join('Author');
    for (const level of levels) await publish(copy, author.token, level);
    const tokens = [];
    while (tokens.length < PLAYERS) {
      const joined = await Promise.all(Array.from({ length: CLIENTS }, () => copy.join('Player')));
      tokens.push(...joined.map(({ token }) => token));
    }
    writeFileSync(join(folder, 'tokens'), tokens.join('\n'));
    writeFileSync(join(folder, 'runs'), bodies.join('\n'));

    process.env.CAPER_LOAD = folder;
    const load = wrk(copy.address, CLIENTS, SECONDS, '--script', join(import.meta.dirname, 'runs.lua'));
    const stored = Number(database.sql('SELECT count(*) FROM standings;')) - levels.length;
    expect(stored, 'each answer stands for a new row').toBeGreaterThanOrEqual(load.requests);
    rows.push({
      database: kind,
      'runs/s': load.perSecond,
      'pgbench -N/s': baseline,
      ratio: rounded(load.perSecond / baseline),
      'median ms': load.medianMillis,
      'peak MB': copy.peakMegabytes,
    });
    await copy.kill();
  }
  console.table(rows);
  const bytes = Math.round(bodies.join('').length / bodies.length);
  console.log(
    `${CLIENTS} clients, ${levels.length} levels of all five games, ${bytes} bytes a run on average.`,
  );
});
