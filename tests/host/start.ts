import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const BINARIES = process.env.CAPER_BINARIES ?? join(import.meta.dirname, '../../target/debug');

/** Runs `caper-host` on an empty data folder, for the page's unit tests. */
export async function startHost(): Promise<{ address: string; stop: () => Promise<void> }> {
  const data = mkdtempSync(join(tmpdir(), 'caper-'));
  const host = spawn(join(BINARIES, 'caper-host'), [data, data], { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(host, 'spawn');
  const [address] = await once(createInterface(host.stdout), 'line');
  const stop = async () => {
    host.stdin.end();
    await once(host, 'exit');
    rmSync(data, { recursive: true });
  };
  return { address, stop };
}
