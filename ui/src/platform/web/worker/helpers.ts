import trendsAddress from '#wasm/trends_bg.wasm?url';
import { compile } from '../compile';
import type { FromHelper, ToHelper } from '../protocol';

/** Those of `Errand` in `crates/backend/src/host.rs` that need a worker. */
export type Errand = 'search' | 'trends';

/** The bundler finds a worker's script only in this exact form. */
const START: Record<Errand, () => Worker> = {
  search: () => new Worker(new URL('./search.ts', import.meta.url), { type: 'module' }),
  trends: () => new Worker(new URL('./trends.ts', import.meta.url), { type: 'module' }),
};

/** The workers that do long work for the backend, one errand each at a time. */
export class Helpers {
  #module: WebAssembly.Module;
  #trendsModule: Promise<WebAssembly.Module> | undefined;
  /** One of each kind is kept, since it has its module ready, and a search's has the campaign's levels parsed. */
  #idle = new Map<Errand, Worker>();

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Work cannot be interrupted, so `end` ends its worker. */
  send(errand: Errand, request: string, progress: (percent: number) => void) {
    const worker = this.#idle.get(errand) ?? START[errand]();
    this.#idle.delete(errand);
    let hasAnswered = false;
    const answer = new Promise<string>((resolve, reject) => {
      worker.onerror = (event) => {
        // Left alone, the error would end the backend's worker too.
        event.preventDefault();
        reject(event.message ?? event.type);
      };
      worker.onmessage = ({ data }: MessageEvent<FromHelper>) => {
        if (data.is === 'progress') return progress(data.percent);
        hasAnswered = true;
        resolve(data.answer);
      };
      const begin = (module: WebAssembly.Module) =>
        worker.postMessage({ module, request } satisfies ToHelper);
      this.#moduleFor(errand).then(begin, reject);
    });
    const end = () => {
      if (hasAnswered && !this.#idle.has(errand)) this.#idle.set(errand, worker);
      else worker.terminate();
    };
    return { answer, end };
  }

  async #moduleFor(errand: Errand): Promise<WebAssembly.Module> {
    if (errand === 'search') return this.#module;
    try {
      return await (this.#trendsModule ??= compile(trendsAddress));
    } catch (error) {
      this.#trendsModule = undefined;
      throw error;
    }
  }
}
