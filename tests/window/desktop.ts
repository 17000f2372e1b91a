import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from './window';

/** What lies around the page: a window manager, GTK's dialogs, the keyboard and the clipboard. */
export class Desktop {
  /** `folder` is empty, for the player's files. */
  constructor(readonly folder: string) {}

  get clipboard(): string {
    return spawnSync('xclip', ['-out', '-selection', 'clipboard'], { encoding: 'utf8', timeout: 20_000 })
      .stdout;
  }

  async copy(text: string) {
    // xclip stays behind to serve the text, and would hold any pipe open.
    execFileSync('xclip', ['-selection', 'clipboard'], { input: text, stdio: ['pipe', 'ignore', 'ignore'] });
    await expect.poll(() => this.clipboard).toBe(text);
  }

  /** The X windows on the screen with this title. */
  windows(title: string): string[] {
    return xdotool('search', '--onlyvisible', '--name', `^${title}$`).split('\n').filter(Boolean);
  }

  /** Waits for the window with this title. */
  async find(title: string): Promise<string> {
    await expect.poll(() => this.windows(title), `a window called ${title}`).toHaveLength(1);
    return this.windows(title)[0];
  }

  /** Whether the dialog with this title belongs to the app's window, which keeps it in front. */
  async isOwned(title: string): Promise<boolean> {
    const [dialog, app] = [await this.find(title), await this.find('Caper')];
    const owner = execFileSync('xprop', ['-id', dialog, 'WM_TRANSIENT_FOR']);
    return owner.includes(`0x${Number(app).toString(16)}\n`);
  }

  /** Presses keys, by X's names for them, in the window with this title. */
  async press(title: string, ...keys: string[]) {
    xdotool('windowactivate', '--sync', await this.find(title), 'key', ...keys);
  }

  /** Presses keys in a dialog until it goes, since GTK ignores them while it reads a folder. */
  async answer(title: string, ...keys: string[]) {
    const dialog = await this.find(title);
    await expect(async () => {
      if (this.windows(title).includes(dialog)) xdotool('windowactivate', '--sync', dialog, 'key', ...keys);
      await expect.poll(() => this.windows(title), { timeout: 5000 }).not.toContain(dialog);
    }).toPass({ timeout: 60_000 });
  }

  /** Gives a file dialog a path. It is pasted, since GTK's completion would race with typing. */
  async choose(title: string, path: string) {
    await this.copy(path);
    // The field is emptied first, so that an Enter which overtakes the paste does nothing.
    await this.answer(title, 'ctrl+l', 'ctrl+a', 'BackSpace', 'ctrl+v', 'sleep', '0.3', 'key', 'Return');
  }

  /** Closes the app's window as its close button does. */
  close() {
    return this.press('Caper', 'alt+F4');
  }
}

function xdotool(...words: string[]): string {
  return spawnSync('xdotool', words, { encoding: 'utf8', timeout: 20_000 }).stdout;
}

/** A test with `desktop`. The others go without, since its frames move the page off the screen's corner. */
export const test = base.extend<{ desktop: Desktop }>({
  async desktop({ app }, use) {
    const folder = join(app.dataFolder, '../files');
    mkdirSync(folder);
    const env = { ...process.env, XDG_CONFIG_HOME: join(folder, '..'), XDG_CACHE_HOME: join(folder, '..') };
    const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(manager.stdout, 'data');

    await use(new Desktop(folder));

    manager.kill();
    await once(manager, 'exit');
  },
});
