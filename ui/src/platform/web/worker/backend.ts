/** The worker that runs the backend, and alone holds the player's files. */
import init, { makeRoom, open, type Backend } from '#wasm/backend.js';
import type { Request, ToPage, ToWorker } from '../protocol';
import { downloadPatiently } from './download';
import { expectRest, linkRest } from './rest';
import { Services } from './services';

/** The worker of a page that has just gone may hold the files a moment longer. */
const OPENING_TRIES = 20;
const MILLIS_BETWEEN_TRIES = 100;

const tell = (message: ToPage) => postMessage(message);

let services: Services;
let backend: Backend;
let ready: Promise<unknown> = Promise.resolve();

/** To give up in the middle of a command would lose the open game, with all that is not yet saved. */
const downloadRest = (address: string) =>
  downloadPatiently(address, (isWaiting) => tell({ is: 'chore', chore: { is: 'stall', isWaiting } }));

async function start(request: Request & { is: 'open' }): Promise<void> {
  expectRest('backend', await init({ module_or_path: request.module }), downloadRest);
  services = new Services(request, (chore) => tell({ is: 'chore', chore }));
  for (let tries = 1; !backend; tries++) {
    try {
      backend = await open(services, request.folder);
    } catch (error) {
      if (tries === OPENING_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, MILLIS_BETWEEN_TRIES));
    }
  }
}

async function answer(request: Request): Promise<string | void> {
  switch (request.is) {
    case 'open':
      return start(request);
    case 'link-rest':
      return linkRest('backend', request.module);
    case 'call':
      if (request.picked) services.pick(request.picked);
      return backend.call(request.command, request.args);
    case 'offer':
      return backend.offer(Services.reader(request.file));
    case 'save-all':
      return backend.saveAll();
  }
}

/** The backend throws a failure as JSON. After anything else, its memory cannot be trusted. */
function fail(id: number, thrown: unknown): void {
  tell(
    typeof thrown === 'string' ? { is: 'failure', id, json: thrown } : { is: 'crash', why: String(thrown) },
  );
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  // Requests begin in order. One that waits for a helper lets the next begin.
  ready = ready.then(async () => {
    if (backend) await makeRoom();
    answer(data).then(
      (json) => tell({ is: 'reply', id: data.id, json: json ?? 'null' }),
      (thrown: unknown) => fail(data.id, thrown),
    );
  });
};

onunhandledrejection = (event) => tell({ is: 'crash', why: String(event.reason) });
