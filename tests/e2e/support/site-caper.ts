import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { Caper, type ReplyListener } from './caper';
import type { Site } from './site';

/** Runs in the page. It gives tests `callBackend`, which speaks to the page's own worker once that is open. */
export function tapWorker() {
  let lastId = 0;
  let opened;
  let current = new Promise<Worker>((resolve) => (opened = resolve));
  globalThis.Worker = class extends Worker {
    #commands = new Map<number, string>();

    override postMessage(message) {
      this.#commands.set(message.id, message.command);
      super.postMessage(message);
    }

    constructor(...args: [URL]) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        if (data.is === 'reply' && data.id > 0)
          globalThis.noteReply?.(this.#commands.get(data.id), data.json);
        if (data.is !== 'reply' || data.id !== 1) return;
        opened(this);
        current = Promise.resolve(this);
      });
    }
  };
  globalThis.callBackend = async (command, args = null, picked = undefined) => {
    const [worker, id] = [await current, --lastId];
    worker.postMessage({ is: 'call', id, command, args: JSON.stringify(args), picked });
    return new Promise((resolve) =>
      worker.addEventListener('message', function listen({ data }) {
        if (data.id !== id) return;
        worker.removeEventListener('message', listen);
        resolve({ [data.is]: JSON.parse(data.json) });
      }),
    );
  };
}

/** The static site, with its backend in a worker. The browser stands in for `caper-host`'s desk. */
export class SiteCaper extends Caper {
  #toPick: { name: string; base64: string }[] = [];
  #downloads: Promise<{ name: string; base64: string }>[] = [];
  #opened: string[] = [];
  #now: number | undefined;

  constructor(
    page: Page,
    readonly site: Site,
  ) {
    super(page, site.address, '');
  }

  static async on(page: Page, site: Site) {
    const caper = new SiteCaper(page, site);
    await page.addInitScript(tapWorker);
    await page.exposeFunction('noteOpened', (url) => caper.#opened.push(url));
    await page.addInitScript(() => (globalThis.open = (url) => globalThis.noteOpened(url)));
    page.on('worker', () => caper.#setClock());
    page.on('filechooser', (chooser) => {
      const file = caper.#toPick.shift();
      const buffer = file && Buffer.from(file.base64, 'base64');
      return file
        ? chooser.setFiles({ name: file.name, mimeType: '', buffer })
        : chooser.element().dispatchEvent('cancel');
    });
    page.on('download', (download) => {
      const contents = download.path().then((path) => readFile(path, 'base64'));
      caper.#downloads.push(contents.then((base64) => ({ name: download.suggestedFilename(), base64 })));
    });
    return caper;
  }

  protected override async post(path: string, body = null) {
    const [place, name] = path.split('/');
    if (place === 'call') return this.#call(name, body);
    switch (name) {
      case 'pick':
        return this.#toPick.push(body);
      case 'drop':
        return this.page.evaluate(({ name, base64 }) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
          dispatchEvent(new DragEvent('drop', { dataTransfer }));
        }, body);
      case 'saved':
        return Promise.all(this.#downloads);
      case 'opened':
        return this.#opened;
      case 'clock':
        this.#now = body;
        return this.#setClock();
    }
  }

  override async watchReplies(listener: ReplyListener) {
    await this.page.exposeFunction('noteReply', (command, json) =>
      command ? listener(command, JSON.parse(json), Buffer.byteLength(json)) : undefined,
    );
  }

  async #call(command: string, args: unknown) {
    // The backend lives in the page. This screen opens no game and writes nothing.
    if (this.page.url() === 'about:blank') await this.open({ room: 'credits' });
    const file = command === 'files.pick' ? this.#toPick.shift() : undefined;
    return this.page.evaluate(
      ([command, args, file]) =>
        globalThis.callBackend(
          command,
          args,
          file && new File([Uint8Array.fromBase64(file.base64)], file.name),
        ),
      [command, args, file] as const,
    );
  }

  async #setClock() {
    if (this.#now === undefined) return;
    const set = (now) => void (Date.now = () => now);
    // A helper has no clock, and may be stuck in a request.
    const workers = this.page.workers().filter((worker) => /\/backend-[^/]*$/.test(worker.url()));
    await Promise.allSettled(workers.map((worker) => worker.evaluate(set, this.#now)));
  }
}
