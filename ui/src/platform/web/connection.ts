import type { Chore, Request, ToPage, ToWorker } from './protocol';

type Waiter = { resolve: (reply: unknown) => void; reject: (failure: unknown) => void };

/** The page's end of one run of the backend's worker. */
export class Connection {
  #worker = new Worker(new URL('./worker/backend.ts', import.meta.url), { type: 'module' });
  #waiting = new Map<number, Waiter>();
  #lastId = 0;
  #whyEnded: string | undefined;

  constructor(doChore: (chore: Chore) => void) {
    this.#worker.onerror = (event) => this.end(event.message ?? event.type);
    this.#worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
      if (data.is === 'chore') return doChore(data.chore);
      if (data.is === 'crash') return this.end(data.why);
      this.#waiting.get(data.id)?.[data.is === 'reply' ? 'resolve' : 'reject'](JSON.parse(data.json));
      this.#waiting.delete(data.id);
    };
  }

  get hasEnded(): boolean {
    return this.#whyEnded !== undefined;
  }

  send(request: Request): Promise<unknown> {
    if (this.hasEnded) return Promise.reject(this.#whyEnded);
    const id = ++this.#lastId;
    this.#worker.postMessage({ ...request, id } satisfies ToWorker);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Stops the worker where it is, which lets go of the player's files. */
  end(why: string): void {
    this.#whyEnded ??= why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }
}
