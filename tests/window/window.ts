import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { BINARIES } from '../e2e/support';

export { expect };

/** The real program. `CAPER_PROGRAM` names an installed one. */
export const CAPER = process.env.CAPER_PROGRAM ?? join(BINARIES, 'caper');

/** A program in its own window. */
export class AppWindow {
  private session = '';

  constructor(
    private readonly driver: string,
    readonly driverPid: number,
    readonly dataFolder: string,
  ) {}

  launch(...args: string[]) {
    return this.start(CAPER, ...args);
  }

  async start(binary: string, ...args: string[]) {
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args } } };
    this.session = `/${(await this.send('POST', '', { capabilities })).sessionId}`;
  }

  async quit() {
    if (this.session) await this.send('DELETE', '');
    this.session = '';
    // A launch beside an app that is still closing would hand over to it and exit.
    await expect.poll(isRunning).toBe(false);
  }

  /** Runs `script` in the page, and waits for what it returns. */
  run(script, ...args) {
    return this.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  text(): Promise<string> {
    return this.run(() => document.body.textContent);
  }

  /** Waits for the button whose name starts with `name`, and clicks it with the mouse. */
  async press(name: string) {
    await expect(async () => {
      const button = await this.run((name) => {
        const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const nameOf = (button) => button.getAttribute('aria-label') ?? button.textContent.trim();
        return [...root.querySelectorAll('button')].find((button) => nameOf(button).startsWith(name));
      }, name);
      expect(button, `a button called ${name}`).toBeTruthy();
      await this.send('POST', `/element/${Object.values(button)[0]}/click`, {});
    }).toPass({ timeout: 30_000 });
  }

  /** Clicks a point of the page with the mouse. */
  click({ x, y }: { x: number; y: number }) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  private async send(method: string, path: string, body?: unknown) {
    const url = `${this.driver}/session${this.session}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}

function isRunning(): boolean {
  const question = '/ org.freedesktop.DBus.NameHasOwner string:app.caper.game.SingleInstance'.split(' ');
  const options = ['--session', '--print-reply', '--dest=org.freedesktop.DBus'];
  return execFileSync('dbus-send', [...options, ...question]).includes('boolean true');
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A test with `app`, not yet launched, on an empty data folder. */
export const test = base.extend<{ app: AppWindow }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async app({}, use) {
    const home = mkdtempSync(join(tmpdir(), 'caper-'));
    const data = join(home, 'data');
    const port = await freePort();
    const env = {
      ...process.env,
      CAPER_DATA_DIR: data,
      XDG_DATA_HOME: home,
      TAURI_WEBVIEW_AUTOMATION: 'true',
      NO_AT_BRIDGE: '1',
    };
    const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, cwd: home, stdio: 'ignore' });
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass();
    const app = new AppWindow(address, driver.pid, data);

    await use(app);

    await app.quit().finally(() => driver.kill());
    rmSync(home, { recursive: true, maxRetries: 5 });
  },
});
