import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BINARIES, test as base, type Caper } from '.';

/** The real `caper-server`, on an empty data folder. */
export class Server {
  private constructor(
    readonly address: string,
    readonly stop: () => Promise<void>,
  ) {}

  static async start(...flags: string[]) {
    const data = mkdtempSync(join(tmpdir(), 'caper-'));
    const server = spawn(join(BINARIES, 'caper-server'), ['--data', data, '--listen=127.0.0.1:0', ...flags], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const [line] = await once(createInterface(server.stderr), 'line');
    const address = /http:\/\/[\d.:]+/.exec(line)?.[0];
    if (!address) throw new Error(line);
    const exited = once(server, 'exit');
    return new Server(address, async () => {
      server.kill('SIGKILL');
      await exited;
      rmSync(data, { recursive: true, force: true });
    });
  }

  /** Joins behind the page's back. The device needs an alias first. */
  admit(device: Caper) {
    return device.call('online.join', { server: this.address });
  }
}

export const test = base.extend<{ server: Server }>({
  // eslint-disable-next-line no-empty-pattern
  async server({}, use) {
    const server = await Server.start();
    await use(server);
    await server.stop();
  },
});
