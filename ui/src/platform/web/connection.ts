import type { Chore, Request, ToPage, ToWorker } from './protocol';

type Waiter = { resolve: (reply: unknown) => void; reject: (failure: unknown) => void };

/** A file of the backend's did not arrive whole. */
export class DownloadError extends Error {}

/** The page's end of one run of the backend's worker. */
export class Connection {
  #worker = new Worker(new URL('./worker/backend.ts', import.meta.url), { type: 'module' });
  #waiting = new Map<number, Waiter>();
  #lastId = 0;
  #whyEnded: string | Error | undefined;

  constructor(doChore: (chore: Chore) => void, onFailure: (why: Error) => void) {
    const fail = (why: Error) => {
      this.end(why);
      onFailure(why);
    };
    // Only a script that never ran fails without a message.
    this.#worker.onerror = (event) => fail(event.message ? new Error(event.message) : new DownloadError());
    this.#worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
      if (data.is === 'chore') return doChore(data.chore);
      if (data.is === 'crash') return fail(new Error(data.why));
      this.#waiting.get(data.id)?.[data.is === 'reply' ? 'resolve' : 'reject'](JSON.parse(data.json));
      this.#waiting.delete(data.id);
    };
  }

  send(request: Request): Promise<unknown> {
    if (this.#whyEnded !== undefined) return Promise.reject(this.#whyEnded);
    const id = ++this.#lastId;
    this.#worker.postMessage({ ...request, id } satisfies ToWorker);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Stops the worker where it is, which lets go of the player's files. */
  end(why: string | Error): void {
    this.#whyEnded ??= why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }
}
