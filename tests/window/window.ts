import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { BINARIES } from '../e2e/support';
import type { Point } from '../e2e/support/touch';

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
    /** A file of the certificates that the app trusts, in the place of the system's. */
    readonly rootsFile: string,
  ) {}

  launch(...args: string[]) {
    return this.start(CAPER, ...args);
  }

  /** Launches with "Less motion" on, so that the page holds still for a picture. */
  launchCalm(...args: string[]) {
    mkdirSync(this.dataFolder, { recursive: true });
    writeFileSync(join(this.dataFolder, 'settings.json'), JSON.stringify({ settings: { calmMotion: true } }));
    return this.launch(...args);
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

  /** Waits for the program to end by itself. */
  async expectEnded() {
    await expect.poll(isRunning).toBe(false);
    // The driver holds on to the session of a program that has gone, or has dropped it already.
    await this.send('DELETE', '').catch(() => {});
    this.session = '';
  }

  /** Runs a command behind the page's back. */
  call(command: string, args: unknown = null) {
    const invoke = (command, args) =>
      window['__TAURI_INTERNALS__'].invoke('call', { command, arguments: args });
    return this.run(invoke, command, args);
  }

  /** Waits until the first element that matches `selector` holds `text`. */
  expectText(selector: string, text: string) {
    const read = () => this.run((selector) => document.querySelector(selector)?.textContent ?? '', selector);
    return expect.poll(read).toContain(text);
  }

  /** Runs `script` in the page, and waits for what it returns. */
  run(script, ...args) {
    return this.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until the page has painted what it holds now. */
  nextFrame() {
    return this.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** For each name in turn, waits for the button whose name starts with it, and clicks it with the mouse. */
  async press(...names: string[]) {
    for (const name of names) await this.pressOne(name);
  }

  private async pressOne(name: string) {
    await expect(async () => {
      const button = await this.run((name) => {
        const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const nameOf = (button) => button.getAttribute('aria-label') ?? button.textContent.trim();
        const buttons = [...root.querySelectorAll('button, label:has([type=radio])')];
        const button = buttons.find((button) => nameOf(button).startsWith(name));
        button?.scrollIntoView({ block: 'nearest' });
        return button;
      }, name);
      expect(button, `a button called ${name}`).toBeTruthy();
      await this.send('POST', `/element/${Object.values(button)[0]}/click`, {});
    }).toPass({ timeout: 30_000 });
    // Left where it is, the mouse would hover over the next screen, and that is an input too.
    await this.act('pointer', [{ type: 'pointerMove', x: 0, y: 0 }]);
  }

  /** Clicks a point of the page with the mouse. */
  click(point: Point) {
    return this.drag(point);
  }

  /** Drags the mouse through points of the page. */
  drag(...points: Point[]) {
    return this.act('pointer', [...stroke(points), { type: 'pointerUp', button: 0 }]);
  }

  /** Drags the mouse through points of the page, and leaves its button down. */
  beginDrag(...points: Point[]) {
    return this.act('pointer', stroke(points));
  }

  /** Presses the key of each character in turn. */
  type(text: string) {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.act('key', actions);
  }

  /** Rolls the wheel downwards over a point of the page. */
  async scroll(point: Point) {
    await this.act('wheel', [{ type: 'scroll', ...rounded(point), deltaX: 0, deltaY: 400 }]);
    // WebKit would take the next roll to be relative to this one.
    await this.send('DELETE', '/actions');
  }

  private act(device: 'pointer' | 'key' | 'wheel', actions: object[]) {
    return this.send('POST', '/actions', { actions: [{ type: device, id: device, actions }] });
  }

  private async send(method: string, path: string, body?: unknown) {
    const url = `${this.driver}/session${this.session}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}

function stroke(points: Point[]): object[] {
  const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', ...rounded(point) }));
  return [first, { type: 'pointerDown', button: 0 }, ...rest];
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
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
    const roots = join(home, 'roots.pem');
    const port = await freePort();
    const env = {
      ...process.env,
      CAPER_DATA_DIR: data,
      XDG_DATA_HOME: home,
      // GTK's dialogs remember nothing from the user's desktop, and leave nothing there.
      GSETTINGS_BACKEND: 'memory',
      SSL_CERT_FILE: roots,
      TAURI_WEBVIEW_AUTOMATION: 'true',
      NO_AT_BRIDGE: '1',
    };
    const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
      env,
      cwd: home,
      stdio: 'ignore',
      detached: true,
    });
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass();
    const app = new AppWindow(address, driver.pid, data, roots);

    await use(app);

    // The driver's whole group, or an app that hangs would swallow the launches of the tests after it.
    await app.quit().finally(() => process.kill(-driver.pid));
    rmSync(home, { recursive: true, maxRetries: 5 });
  },
});
