/** Schemathesis, against the server's own description. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { publish, wonLevels } from './levels';
import { Copy, Database, KINDS, newFolder, setting, sized, test } from './rig';

for (const kind of KINDS)
  test(`the routes keep to their description on ${kind}`, async () => {
    const copy = await Copy.start(new Database(kind));
    const [author, { token }] = [await copy.join('Author'), await copy.join('Fuzzer')];
    for (const level of wonLevels(1)) {
      await publish(copy, author.token, level);
      // A win opens other players' runs and sculptures to the fuzzer.
      await copy.call('POST', '/v1/runs', token, level.win);
    }
    function fuzz(...flags: string[]) {
      const words = [
        `--config-file=${join(import.meta.dirname, 'schemathesis.toml')}`,
        'run',
        `${copy.address}/openapi.json`,
        `--header=Authorization: Bearer ${token}`,
        `--max-examples=${sized(50, 5)}`,
        `--max-time=${sized(45, 25)}`,
        ...flags,
      ];
      // With colour, which Playwright asks for, it would print every frame of its progress.
      const env = { ...process.env, FORCE_COLOR: undefined };
      return spawnSync(setting('CAPER_SCHEMATHESIS'), words, { cwd: newFolder(), env, stdio: 'inherit' })
        .status;
    }
    // These can end the fuzzer's own account, so they come last.
    const leaving = '^DELETE /v1/me(/devices/.*)?$';
    const statuses = [
      fuzz(`--exclude-name-regex=${leaving}`),
      fuzz(`--include-name-regex=${leaving}`, '--max-time=10'),
    ];
    expect(statuses).toEqual([0, 0]);
  });
