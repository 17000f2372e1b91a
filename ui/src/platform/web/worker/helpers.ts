import type { FromHelper, ToHelper } from '../protocol';

/** The workers that do long work for the backend, one errand each at a time. */
export class Helpers {
  #module: WebAssembly.Module;
  /** One is kept, since it has the campaign's levels parsed. */
  #idle: Worker | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Work cannot be interrupted, so `end` ends its worker. */
  send(request: string, progress: (percent: number) => void): { answer: Promise<string>; end: () => void } {
    const worker = this.#idle ?? new Worker(new URL('./search.ts', import.meta.url), { type: 'module' });
    this.#idle = undefined;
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
    });
    worker.postMessage({ module: this.#module, request } satisfies ToHelper);
    const end = () => {
      if (hasAnswered && !this.#idle) this.#idle = worker;
      else worker.terminate();
    };
    return { answer, end };
  }
}
