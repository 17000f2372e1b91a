/** Schemathesis, against the server's own description. */
import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { publish, wonLevels } from './levels';
import { Copy, Database, KINDS, newFolder, setting, sized, test } from './rig';

for (const kind of KINDS)
  test(`the routes keep to their description on ${kind}`, async () => {
    const copy = await Copy.start(new Database(kind));
    const [author, { token }] = [await copy.join('Author'), await copy.join('Fuzzer')];
    for (const level of wonLevels(1)) await publish(copy, author.token, level);
    function fuzz(...flags: string[]) {
      const words = [
        'run',
        `${copy.address}/openapi.json`,
        `--header=Authorization: Bearer ${token}`,
        // A body can fit its schema and still be refused, as a run that does not win is.
        '--exclude-checks=positive_data_acceptance',
        `--max-examples=${sized(50, 5)}`,
        `--max-time=${sized(45, 25)}`,
        ...flags,
      ];
      return spawnSync(setting('CAPER_SCHEMATHESIS'), words, { cwd: newFolder(), stdio: 'inherit' }).status;
    }
    // These can end the fuzzer's own account, so they come last.
    const leaving = '^DELETE /v1/me(/devices/.*)?$';
    const statuses = [
      fuzz(`--exclude-name-regex=${leaving}`),
      fuzz(`--include-name-regex=${leaving}`, '--max-time=5'),
    ];
    expect(statuses).toEqual([0, 0]);
  });
