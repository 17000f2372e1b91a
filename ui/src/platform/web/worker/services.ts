import type { Chore, Request } from '../protocol';
import { draw } from './drawing';
import { Helpers, type Errand } from './helpers';
import { sendRequest } from './request';

const PART_BYTES = 1 << 20;

/** What the backend asks of its worker. Its side is `crates/web/src/backend/script.rs`. */
export class Services {
  readonly site: string;
  readonly draw = draw;
  #settings: string | undefined;
  #picked: File[] = [];
  #helpers: Helpers;
  #ask: (chore: Chore) => void;

  constructor({ module, settings, site }: Request & { is: 'open' }, ask: (chore: Chore) => void) {
    [this.site, this.#settings, this.#helpers, this.#ask] = [site, settings, new Helpers(module), ask];
  }

  static reader(file: File) {
    let start = 0;
    const read = () => new FileReaderSync().readAsArrayBuffer(file.slice(start, (start += PART_BYTES)));
    return { name: file.name, read: () => new Uint8Array(read()) };
  }

  pick(file: File): void {
    this.#picked.push(file);
  }

  takePicked() {
    const file = this.#picked.shift();
    return file && Services.reader(file);
  }

  createFile(name: string) {
    // A browser may keep blobs on its disk, where arrays would all stay in memory.
    const parts: Blob[] = [];
    const type = 'application/octet-stream';
    return {
      write: (bytes: Uint8Array<ArrayBuffer>) => void parts.push(new Blob([bytes])),
      finish: () => this.#ask({ is: 'download', name, contents: new Blob(parts, { type }) }),
    };
  }

  loadSettings(): string | undefined {
    return this.#settings;
  }

  saveSettings(json: string): void {
    this.#settings = json;
    this.#ask({ is: 'keep-settings', json });
  }

  openUrl(url: string): void {
    this.#ask({ is: 'open-url', url });
  }

  buzz(millis: number): void {
    this.#ask({ is: 'buzz', millis });
  }

  runLater(work: () => void, millis: number): void {
    setTimeout(work, millis);
  }

  send(errand: Errand | 'request', request: string, progress: (percent: number) => void) {
    return errand === 'request' ? sendRequest(request) : this.#helpers.send(errand, request, progress);
  }
}
